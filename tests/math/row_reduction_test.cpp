// Row reduction of matrices of any size, against Eigen's LU decomposition with full pivoting.
#include <Eigen/LU>
#include <vector>

#include "math/support.hpp"

namespace raywick {
namespace {

using Eigen::MatrixXd;

template <class T>
class tRowReduction : public testing::Test {};
TYPED_TEST_SUITE(tRowReduction, cRealTypes);

struct cReduced {
  MatrixXd matrix;
  Eigen::Index rank;
};

template <class T>
cReduced reduce(const MatrixXd& matrix, Eigen::Index pivotColumns) {
  Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> values = matrix.cast<T>();
  const auto size = [](Eigen::Index count) { return static_cast<std::size_t>(count); };
  const std::size_t rank =
      reducedRowEchelonForm(std::span<T>{values.data(), size(values.size())}, size(values.rows()),
                            size(values.cols()), size(pivotColumns));
  return {values.template cast<double>(), static_cast<Eigen::Index>(rank)};
}

/// Small whole numbers, so that zero pivots are common and products of such matrices are exact.
MatrixXd wholeMatrix(tDice<double>& dice, int rows, int columns) {
  return MatrixXd::NullaryExpr(rows, columns, [&] { return dice.whole(-2, 2); });
}

/// The form is unique. Its pivot columns are the ones that raise the rank of those to their left, and it
/// says how to mix them into every column.
cReduced reduceWithEigen(const MatrixXd& matrix) {
  MatrixXd basis(matrix.rows(), 0);
  for (Eigen::Index column = 0; column < matrix.cols(); ++column) {
    MatrixXd wider(matrix.rows(), basis.cols() + 1);
    wider << basis, matrix.col(column);
    if (Eigen::FullPivLU<MatrixXd>{wider}.setThreshold(1e-10).rank() == wider.cols()) basis = wider;
  }
  MatrixXd form = MatrixXd::Zero(matrix.rows(), matrix.cols());
  if (basis.cols() > 0) form.topRows(basis.cols()) = basis.fullPivLu().solve(matrix);
  return {form, basis.cols()};
}

TYPED_TEST(tRowReduction, AgreesWithEigenAtEveryShapeRankAndScale) {
  tDice<double> dice;
  for (const double scale : scales) {
    for (int trial = 0; trial < 3000; ++trial) {
      const int rows = dice.whole(1, 6);
      const int columns = dice.whole(1, 7);
      const int inner = dice.whole(1, 6);
      const MatrixXd left = wholeMatrix(dice, rows, inner);
      const MatrixXd matrix = left.lazyProduct(wholeMatrix(dice, inner, columns));
      const cReduced expected = reduceWithEigen(matrix);
      const cReduced actual = reduce<TypeParam>(matrix * scale, columns);
      ASSERT_EQ(actual.rank, expected.rank) << "at scale " << scale << ":\n" << matrix;
      ASSERT_LE((actual.matrix - expected.matrix).norm(), 2e4 * epsilon<TypeParam> * expected.matrix.norm())
          << matrix;
    }
  }
}

TYPED_TEST(tRowReduction, SolvesLargeSystems) {
  constexpr int size = 40;
  tDice<TypeParam> dice;
  for (int trial = 0; trial < 50; ++trial) {
    const MatrixXd system = MatrixXd::NullaryExpr(size, size + 1, [&] { return dice.between(-1, 1); });
    const Eigen::FullPivLU<MatrixXd> lu{system.leftCols(size)};
    const MatrixXd expected = lu.solve(MatrixXd{system.rightCols(1)});
    const double condition =
        system.norm() * MatrixXd{lu.solve(MatrixXd{MatrixXd::Identity(size, size)})}.norm();
    const cReduced actual = reduce<TypeParam>(system, size);
    ASSERT_EQ(actual.rank, size);
    EXPECT_TRUE(actual.matrix.leftCols(size) == MatrixXd::Identity(size, size));
    EXPECT_LE((actual.matrix.rightCols(1) - expected).norm(),
              epsilon<TypeParam> * condition * expected.norm());
  }
}

TYPED_TEST(tRowReduction, PivotsStayInTheFirstColumnsIfAsked) {
  const std::vector<TypeParam> singularBesideIdentity{1, 2, 1, 0,  //
                                                      2, 4, 0, 1};
  std::vector<TypeParam> values = singularBesideIdentity;
  EXPECT_EQ(reducedRowEchelonForm(std::span{values}, 2, 4, 2), 1U);
  EXPECT_EQ(values, (std::vector<TypeParam>{1, 2, 0, 0.5, 0, 0, 1, -0.5}));
  values = singularBesideIdentity;
  EXPECT_EQ(reducedRowEchelonForm(std::span{values}, 2, 4), 2U);
  EXPECT_EQ(values, (std::vector<TypeParam>{1, 2, 0, 0.5, 0, 0, 1, -0.5}));
}

TYPED_TEST(tRowReduction, TakesSpansArraysAndVectors) {
  std::array<TypeParam, 4> array{0, 2, 3, 0};
  std::vector<TypeParam> vector{0, 2, 3, 0};
  EXPECT_EQ(reducedRowEchelonForm(std::span{array}, 2, 2), 2U);
  EXPECT_EQ(reducedRowEchelonForm(array, 2, 2), 2U);
  EXPECT_EQ(reducedRowEchelonForm(vector, 2, 2), 2U);
  EXPECT_EQ(reducedRowEchelonForm<TypeParam>(vector, 2, 2), 2U);
  EXPECT_EQ(vector, (std::vector<TypeParam>{1, 0, 0, 1}));
}

TYPED_TEST(tRowReduction, LeavesAloneWhatIsNoMatrix) {
  std::vector<TypeParam> values{5, 6, 7};
  EXPECT_EQ(reducedRowEchelonForm(std::span{values}, 2, 2), 0U);
  EXPECT_EQ(reducedRowEchelonForm(std::span{values}, 0, 3), 0U);
  EXPECT_EQ(reducedRowEchelonForm(std::span{values}, 3, 0), 0U);
  EXPECT_EQ(values, (std::vector<TypeParam>{5, 6, 7}));
}

}  // namespace
}  // namespace raywick
