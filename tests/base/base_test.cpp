#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <atomic>
#include <csignal>
#include <random>
#include <thread>

#include "base/line_reader.hpp"
#include "base/parallel.hpp"
#include "raywick/base/file.hpp"
#include "support/scratch.hpp"

namespace raywick {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Words, NumbersAsPeopleSpellThem) {
  const std::vector<std::pair<std::string, double>> spellings{
      {"1.", 1},    {"-.15", -0.15},  {"+1", 1},  {"1E-3", 0.001},
      {"1,5", 1.5}, {"-0,25e2", -25}, {"007", 7}, {"1e-400", 0}};
  for (const auto& [word, value] : spellings) EXPECT_EQ(toNumber(word), value) << word;
  for (const char* word : {"", "+", "-", ".", "nan", "inf", "-Infinity", "1e999", "+-1", "1,2,3", "1.000,5",
                           "0x10", "1f", "1e", "1 "}) {
    EXPECT_EQ(toNumber(word), std::nullopt) << word;
  }
}

TEST(Words, WholeNumbers) {
  EXPECT_EQ(toInteger("+010"), 10);
  EXPECT_EQ(toInteger("-3"), -3);
  for (const char* word : {"", "1.5", "1e3", "+-1", "99999999999999999999"}) {
    EXPECT_EQ(toInteger(word), std::nullopt) << word;
  }
}

TEST(Words, AQuoteIsShortAndShowsEveryByte) {
  EXPECT_EQ(inQuotes("a\x1B[2J\xC2\xA0"), "'a\\x1B[2J\\xC2\\xA0'");
  EXPECT_LT(inQuotes(std::string(100000, 'a')).size(), 80U);
}

using Lines = cScratchTest;

TEST_F(Lines, EveryLineEndGivesTheSameLinesAndNumbers) {
  for (const char* text : {"a b\n\n\tc # d\n#\ne\n", "a b\r\n\r\n\tc # d\r\n#\r\ne", "a b\r\r\tc # d\r#\re\r",
                           "\xEF\xBB\xBF  a \t b \n\r\nc#d\r#\ne"}) {
    cLineReader reader{put("text", text), '#'};
    std::vector<std::string> seen;
    while (reader.seekWord()) seen.push_back(std::to_string(reader.lineNumber()).append(reader.word()));
    EXPECT_THAT(seen, ElementsAre("1a", "1b", "3c", "5e")) << inQuotes(text);
  }
}

TEST_F(Lines, ABadNumberNamesItsLineAndWhatWasFound) {
  cLineReader reader{put("text", "\n1.5 2,5\t3x")};
  reader.nextFilledLine();
  EXPECT_EQ(reader.number("x"), 1.5);
  EXPECT_EQ(reader.number("y"), 2.5);
  const auto readZ = [&] { reader.number("z"); };
  EXPECT_EQ(errorOf(readZ), "2: expected a number for z, but found '3x'");
  reader.word();
  EXPECT_EQ(errorOf(readZ), "2: expected a number for z, but the line ends");
  reader.nextLine();
  EXPECT_EQ(errorOf(readZ), "2: expected a number for z, but the file ends");
}

TEST_F(Lines, NeitherBlocksNorLineEndsChangeTheWordsOfALongFile) {
  // A lead of each length slides every kind of letter across the end of a block.
  constexpr std::size_t records = 8000;
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    std::string record;
    for (const char* const line : {"a\\b 1 \\ # c", " 2\\", "3 # d \\", ""}) record.append(line).append(end);
    for (std::size_t lead = 0; lead < record.size(); ++lead) {
      std::string text(lead, ' ');
      for (std::size_t index = 0; index < records; ++index) text += record;
      cLineReader reader{put("text", text), '#', '\\'};
      std::size_t seen = 0;
      for (; reader.nextFilledLine(); ++seen) {
        ASSERT_EQ(reader.lineNumber(), 4 * seen + 1);
        for (const std::string_view word : {"a\\b", "1", "2", "3", ""}) ASSERT_EQ(reader.word(), word);
      }
      EXPECT_EQ(seen, records);
    }
  }
}

TEST_F(Lines, TheLastLineMayAskToGoOn) {
  for (const char* const text : {"1\\", "1\\\r\n", "1 \\ # c", "1 \\\n\\\r\n "}) {
    cLineReader reader{put("text", text), '#', '\\'};
    reader.nextLine();
    EXPECT_EQ(reader.number("x"), 1);
    EXPECT_FALSE(reader.seekWord());
  }
}

TEST_F(Lines, ALineMayBeLongerThanABlock) {
  const std::string word(1'000'000, 'x');
  cLineReader reader{put("text", "1 \\\n" + word + " \\"), '#', '\\'};
  reader.nextLine();
  EXPECT_EQ(reader.number("x"), 1);
  EXPECT_TRUE(reader.word() == word);
  EXPECT_FALSE(reader.seekWord());
}

TEST_F(Lines, NumbersOfEveryLengthRoundAsStrtodDoes) {
  std::mt19937 random{7};
  std::vector<std::string> words(5000);
  std::string text;
  for (std::string& word : words) {
    const std::size_t digits = 1 + random() % 40;
    while (word.size() < digits) word += static_cast<char>('0' + random() % 10);
    word.insert(random() % (digits + 1), ".").insert(0, random() % 2, '-');
    text.append(word).append(" ");
  }
  cLineReader reader{put("text", text)};
  reader.nextLine();
  for (const std::string& word : words) ASSERT_EQ(reader.number("x"), std::stod(word)) << word;
}

TEST_F(Lines, ACountMustFitInTheFile) {
  const auto countIn = [&](const std::string& text) {
    cLineReader reader{put("text", text)};
    reader.nextLine();
    return reader.count("the count", 2);
  };
  EXPECT_EQ(countIn("3\na b c"), 3U);
  EXPECT_EQ(countIn("3 a\nb c"), 3U);
  EXPECT_EQ(countIn("3 a b c"), 3U);
  EXPECT_THAT(errorOf([&] { countIn("4\na b c"); }), HasSubstr("too short"));
  EXPECT_THAT(errorOf([&] { countIn("-1\n"); }), HasSubstr("negative"));
}

TEST_F(Lines, Utf16IsRefusedByName) {
  for (const std::string& text :
       {std::string{"\xFF\xFEs\0", 4}, std::string{"\xFE\xFF\0s", 4}, std::string{"s\0 \0", 4}}) {
    EXPECT_THAT(errorOf([&] { const cLineReader reader{put("text", text)}; }), HasSubstr("UTF-16"));
  }
}

TEST_F(Lines, WarningsNeitherRepeatNorFlood) {
  cLineReader reader{put("text", "")};
  reader.warn("same");
  reader.warn("same");
  EXPECT_EQ(reader.warnings().size(), 1U);
  for (int index = 0; index < 1000; ++index) reader.warn(std::to_string(index));
  EXPECT_LT(reader.warnings().size(), 30U);
  EXPECT_THAT(reader.warnings().back().cause, HasSubstr("left out"));
}

TEST(Parallel, AnInnerLoopIsWholeThoughTheOuterOneFails) {
  using namespace std::chrono_literals;
  if (threadsAtHand() < 2) GTEST_SKIP() << "it needs two cores";
  std::atomic<bool> hasBegun = false;
  std::atomic<int> done = 0;
  const auto work = [&](std::size_t index) {
    if (index == 0) {
      // The limit only keeps a failure from hanging.
      for (int wait = 0; wait < 60000 && !hasBegun; ++wait) std::this_thread::sleep_for(1ms);
      throw cError("it failed");
    }
    hasBegun = true;
    std::this_thread::sleep_for(50ms);
    parallelFor(100, [&](std::size_t /*inner*/) { ++done; });
  };
  EXPECT_THROW(parallelFor(2, work), cError);
  EXPECT_EQ(done, 100);
}

using Files = cScratchTest;

TEST_F(Files, OnlyRegularFilesAreReadOrReplaced) {
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_THAT(errorOf([&] { readFile(folder / "pipe"); }), HasSubstr("not a regular file"));
  EXPECT_THAT(errorOf([&] { writeFile(folder / "pipe", "x"); }), HasSubstr("not a regular file"));
  EXPECT_THAT(errorOf([&] { readFile(folder); }), HasSubstr("a folder"));
  EXPECT_THAT(errorOf([&] { readFile(folder / "missing"); }), HasSubstr("No such file"));
  EXPECT_THAT(errorOf([&] { checkWritable(folder / "missing" / "out"); }), HasSubstr("No such file"));
  checkWritable(folder / "out");
  EXPECT_EQ(fileCount(), 1);
}

TEST_F(Files, AReplacedFileKeepsItsPermissions) {
  const fs::path path = put("out", "the old contents");
  const fs::perms permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
  fs::permissions(path, permissions);
  writeFile(path, "new");
  EXPECT_EQ(contents("out"), "new");
  EXPECT_EQ(fs::status(path).permissions(), permissions);
  EXPECT_EQ(fileCount(), 1);
}

TEST_F(Files, ALinkIsWrittenThrough) {
  fs::create_directory(folder / "sub");
  fs::create_symlink("../target", folder / "sub/link");
  for (const char* bytes : {"while the link dangles", "and once it does not"}) {
    writeFile(folder / "sub/link", bytes);
    EXPECT_TRUE(fs::is_symlink(folder / "sub/link"));
    EXPECT_EQ(contents("target"), bytes);
  }
  fs::create_symlink("loop", folder / "loop");
  EXPECT_THROW(writeFile(folder / "loop", "x"), cError);
}

TEST_F(Files, AFailedWriteLeavesTheOldFile) {
  const fs::path path = put("out", "old");
  // A limit on the size of files stands in for a full disk.
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{10, usual.rlim_max};
  const auto usualHandler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string whileClosing = errorOf([&] { writeFile(path, std::string(100, 'x')); });
  const std::string whileWriting = errorOf([&] { writeFile(path, std::string(1000000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, usualHandler);

  EXPECT_THAT(whileClosing, HasSubstr("cannot write"));
  EXPECT_THAT(whileWriting, HasSubstr("cannot write"));
  EXPECT_EQ(contents("out"), "old");
  EXPECT_EQ(fileCount(), 1);
}

}  // namespace
}  // namespace raywick
