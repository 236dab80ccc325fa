#include "raywick/base/error.hpp"

namespace raywick {

std::string cMessage::text() const {
  if (file.empty()) return cause;
  const std::string lineNumber = std::to_string(line);
  return file.string() + (line > 0 ? ":" + lineNumber : "") + ": " + cause;
}

cError::cError(const std::filesystem::path& where, std::size_t lineNumber, const std::string& why)
    : std::runtime_error(cMessage{where, lineNumber, why}.text()), cMessage{where, lineNumber, why} {}

}  // namespace raywick
