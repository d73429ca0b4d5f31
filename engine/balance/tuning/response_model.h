#pragma once

#include <span>
#include <vector>

/// The arithmetic of the search, which knows nothing of games.
namespace kz {

/// For each range, from 0 at its low end to 1 at its high end.
using SearchPoint = std::vector<double>;

struct SearchSample {
    SearchPoint point;
    std::vector<double> misses; ///< For each wanted figure. It is met from -1 to 1.
    int matches = 0;

    double loss() const;
};

/// How the misses depend on the point near a centre: a plane for each, fitted to the noisy samples round it.
class ResponseModel {
public:
    /// Samples much farther off than `radius` hardly count.
    ResponseModel(std::span<const SearchSample> samples, SearchPoint centre, double radius);

    /// Trusts a long measurement at the centre over the fit, and keeps only the slopes.
    void anchor(const std::vector<double>& misses) { m_misses = misses; }
    /// Where, within the radius, the misses are least. Of points that do as well, the nearest to `home`.
    SearchPoint best(const SearchPoint& home) const;
    /// How much a miss changes over one radius, in its steepest direction.
    double swing(size_t figure) const;

private:
    SearchPoint m_centre;
    double m_radius;
    std::vector<double> m_misses;              ///< At the centre.
    std::vector<std::vector<double>> m_slopes; ///< By figure, and then by range.
};

} // namespace kz
