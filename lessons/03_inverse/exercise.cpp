// The exercise of lesson 03. The lesson's text states the task, and `./run check 3` checks your answer.
#include "common/exercise.hpp"

using namespace raywick;

/// The three `rows` of a matrix after row reduction, with partial pivoting, has done the first column.
std::vector<cVector> reduceFirstColumn(std::vector<cVector> rows) {
  notStarted();  // Replace this line with your code.
}
