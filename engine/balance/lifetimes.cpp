#include "engine/balance/lifetimes.h"

namespace kz {

std::vector<Lifetimes::Point> Lifetimes::curve() const
{
    int64_t atRisk = 0;
    for (const auto& [age, ends] : m_ends)
        atRisk += ends.died + ends.survived;
    std::vector<Point> points;
    points.reserve(m_ends.size());
    double alive = 1;
    for (const auto& [age, ends] : m_ends) {
        alive *= static_cast<double>(atRisk - ends.died) / static_cast<double>(atRisk);
        atRisk -= ends.died + ends.survived;
        points.push_back({secondsOf(age * grain), alive});
    }
    return points;
}

std::optional<double> Lifetimes::medianSeconds() const
{
    constexpr double half = 0.5 + 1e-12;
    for (const Point& point : curve()) {
        if (point.alive <= half)
            return point.seconds;
    }
    return std::nullopt;
}

Lifetimes& Lifetimes::operator+=(const Lifetimes& other)
{
    for (const auto& [age, ends] : other.m_ends) {
        m_ends[age].died += ends.died;
        m_ends[age].survived += ends.survived;
    }
    return *this;
}

} // namespace kz
