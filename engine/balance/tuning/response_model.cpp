#include "engine/balance/tuning/response_model.h"

#include <algorithm>
#include <cmath>

namespace kz {
namespace {

/// Solves the equations whose right-hand sides are the rows' last entries, in place. The rest of the matrix
/// is positive definite, so no pivot is zero.
void eliminate(std::vector<std::vector<double>>& rows)
{
    for (size_t pivot = 0; pivot < rows.size(); ++pivot) {
        const double divisor = rows[pivot][pivot];
        for (double& entry : rows[pivot])
            entry /= divisor;
        for (size_t row = 0; row < rows.size(); ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot];
            for (size_t column = 0; column < rows[row].size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
}

} // namespace

double SearchSample::loss() const
{
    double sum = 0;
    for (const double miss : misses)
        sum += miss * miss;
    return sum;
}

ResponseModel::ResponseModel(std::span<const SearchSample> samples, SearchPoint centre, double radius)
    : m_centre(std::move(centre))
    , m_radius(radius)
{
    // Weighted least squares. The terms are a constant, and the offset along each range in radii.
    const size_t terms = m_centre.size() + 1;
    const size_t figures = samples.front().misses.size();
    std::vector rows(terms, std::vector<double>(terms + figures));
    for (const SearchSample& sample : samples) {
        std::vector<double> row{1};
        double farthest = 0;
        for (size_t range = 0; range < m_centre.size(); ++range) {
            row.push_back((sample.point[range] - m_centre[range]) / radius);
            farthest = std::max(farthest, std::abs(row.back()));
        }
        row.insert(row.end(), sample.misses.begin(), sample.misses.end());
        const double weight = sample.matches / (1 + std::pow(farthest, 6));
        for (size_t term = 0; term < terms; ++term) {
            for (size_t column = 0; column < row.size(); ++column)
                rows[term][column] += weight * row[term] * row[column];
        }
    }
    // A slope that the samples say nothing about is taken to be flat.
    const double doubt = 1e-9 + rows[0][0] / 1000;
    for (size_t term = 0; term < terms; ++term)
        rows[term][term] += term == 0 ? 1e-9 : doubt;
    eliminate(rows);
    for (size_t figure = 0; figure < figures; ++figure) {
        m_misses.push_back(rows[0][terms + figure]);
        std::vector<double>& slopes = m_slopes.emplace_back();
        for (size_t term = 1; term < terms; ++term)
            slopes.push_back(rows[term][terms + figure] / radius);
    }
}

SearchPoint ResponseModel::best(const SearchPoint& home) const
{
    constexpr double homesickness = 0.1;
    constexpr int sweeps = 5000;
    SearchPoint point = m_centre;
    std::vector<double> misses = m_misses;
    // One range at a time goes to its own best, until they have settled.
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (size_t range = 0; range < point.size(); ++range) {
            double gradient = homesickness * (point[range] - home[range]);
            double curvature = homesickness;
            for (size_t figure = 0; figure < misses.size(); ++figure) {
                gradient += m_slopes[figure][range] * misses[figure];
                curvature += m_slopes[figure][range] * m_slopes[figure][range];
            }
            const double next =
                std::clamp(point[range] - gradient / curvature, std::max(0.0, m_centre[range] - m_radius),
                           std::min(1.0, m_centre[range] + m_radius));
            for (size_t figure = 0; figure < misses.size(); ++figure)
                misses[figure] += m_slopes[figure][range] * (next - point[range]);
            point[range] = next;
        }
    }
    return point;
}

double ResponseModel::swing(size_t figure) const
{
    double squares = 0;
    for (const double slope : m_slopes[figure])
        squares += slope * slope;
    return std::sqrt(squares) * m_radius;
}

} // namespace kz
