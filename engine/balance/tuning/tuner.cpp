#include "engine/balance/tuning/tuner.h"

#include "engine/balance/playtest_batch.h"
#include "engine/balance/tuning/search_space.h"
#include "engine/world/words.h"

#include <cmath>
#include <numeric>

namespace kz {
namespace {

double toleranceOf(const WantedFigure& wanted)
{
    return wanted.value > 0 ? wanted.value / 10 : 0.01;
}

/// In tolerances. Lengths go by ratio, since that is how most numbers move them.
double missOf(const WantedFigure& wanted, double measured)
{
    return wanted.figure.isShare() ? (measured - wanted.value) / toleranceOf(wanted)
                                   : 10 * std::log(std::max(measured, 0.05) / wanted.value);
}

/// Values that were measured until it was clear whether they do.
struct Trial {
    std::vector<int> values;
    std::vector<Estimate> figures;
    SearchSample sample;
    bool isMet = false;
};

/// Surveys the ranges with a few matches at many points, closes in on the best by fitting planes to the
/// points round it, and tries the outcome. No two playtests share a seed, so a trial's are new to the search.
class Tuner {
public:
    Tuner(const SharedWorld& world, const TuningRequest& request, int threads, PlaytestProgress& progress);

    std::optional<TuningResult> run();

private:
    std::optional<Playtest> playtestOf(const std::vector<int>& values, int matches);
    std::optional<Trial> tryOut(const std::vector<int>& values, int mostMatches);
    SearchSample sampleOf(const std::vector<int>& values, const PlaytestResult& result) const;
    std::vector<SearchPoint> scatter(const SearchPoint& centre, double radius, int count);
    void sample(const std::vector<SearchPoint>& points);
    void survey();
    bool closeIn();
    std::optional<Trial> confirm();
    TuningResult resultOf(const Trial& before, const Trial& after) const;

    static constexpr int mostRounds = 8;
    static constexpr int mostTrials = 3;

    const SharedWorld& m_world;
    const TuningRequest& m_request;
    int m_threads;
    PlaytestProgress& m_progress;
    const SearchSpace m_space;
    const SearchPoint m_home;
    const bool m_wantsShare; ///< Shares take many more matches to measure than lengths do.
    const int m_points;      ///< In a round.
    const int m_matchesAtPoint;
    Random m_random;
    std::vector<SearchSample> m_samples;
    SearchPoint m_centre;
    double m_radius = 0.3;
    int64_t m_played = 0;
};

Tuner::Tuner(const SharedWorld& world, const TuningRequest& request, int threads, PlaytestProgress& progress)
    : m_world(world)
    , m_request(request)
    , m_threads(threads)
    , m_progress(progress)
    , m_space(*world, request.ranges)
    , m_home(m_space.pointOf(m_space.presentValues()))
    , m_wantsShare(
          std::ranges::any_of(request.wanted, [](const WantedFigure& each) { return each.figure.isShare(); }))
    , m_points(4 + 4 * static_cast<int>(request.ranges.size()))
    , m_matchesAtPoint(std::max(1, request.matches / (m_wantsShare ? 20 : 60)))
    , m_random(request.seed)
{}

std::optional<Playtest> Tuner::playtestOf(const std::vector<int>& values, int matches)
{
    auto changed = std::make_shared<World>(*m_world);
    for (size_t index = 0; index < values.size(); ++index)
        m_request.ranges[index].tunable.set(*changed, values[index]);
    constexpr double secondsOfEndlessGame = 120;
    PlaytestSettings settings = PlaytestSettings::forMatches(*changed, matches, m_request.bots);
    settings.skill = m_request.skill;
    settings.seed = m_random.next();
    if (!changed->match) {
        settings.wholeMatches = false;
        settings.seconds = secondsOfEndlessGame;
    }
    return isPlayable(*changed, settings) ? std::optional(Playtest{changed, settings}) : std::nullopt;
}

SearchSample Tuner::sampleOf(const std::vector<int>& values, const PlaytestResult& result) const
{
    SearchSample sample{m_space.pointOf(values), {}, result.games};
    for (const WantedFigure& wanted : m_request.wanted)
        sample.misses.push_back(missOf(wanted, wanted.figure.measure(result).value));
    return sample;
}

/// Nothing if the values cannot be played, or it was cancelled.
std::optional<Trial> Tuner::tryOut(const std::vector<int>& values, int mostMatches)
{
    std::optional<Playtest> playtest = playtestOf(values, std::max(10, m_request.matches / 4));
    if (!playtest)
        return std::nullopt;
    Trial trial{values};
    PlaytestResult total;
    for (bool isClear = false; !isClear && total.games < mostMatches;) {
        playtest->settings.seed = m_random.next();
        const auto results = runPlaytests(std::array{*playtest}, m_threads, m_progress);
        if (!results)
            return std::nullopt;
        total.append(results->front());
        trial.figures.clear();
        trial.isMet = true;
        bool surelyMet = true;
        bool surelyMissed = false;
        for (const WantedFigure& wanted : m_request.wanted) {
            const Estimate figure = trial.figures.emplace_back(wanted.figure.measure(total));
            trial.isMet &= wanted.isMetBy(figure.value);
            surelyMet &= wanted.isMetBy(figure.low) && wanted.isMetBy(figure.high);
            surelyMissed |= !wanted.isMetBy(std::clamp(wanted.value, figure.low, figure.high));
        }
        isClear = surelyMet || surelyMissed;
    }
    m_played += total.games;
    trial.sample = sampleOf(values, total);
    return trial;
}

/// A Latin hypercube: along each range, one point in each of `count` slices.
std::vector<SearchPoint> Tuner::scatter(const SearchPoint& centre, double radius, int count)
{
    std::vector<SearchPoint> points(count);
    std::vector<int> slices(count);
    std::iota(slices.begin(), slices.end(), 0);
    for (const double middle : centre) {
        m_random.shuffle(slices);
        const double low = std::max(0.0, middle - radius);
        const double high = std::min(1.0, middle + radius);
        for (int index = 0; index < count; ++index)
            points[index].push_back(std::lerp(low, high, slices[index] / (count - 1.0)));
    }
    return points;
}

void Tuner::sample(const std::vector<SearchPoint>& points)
{
    std::vector<std::vector<int>> values;
    std::vector<Playtest> playtests;
    for (const SearchPoint& point : points) {
        auto playtest = playtestOf(m_space.valuesAt(point), m_matchesAtPoint);
        if (!playtest)
            continue;
        // It is enough to know that a match is far too long.
        if (double& seconds = playtest->settings.seconds; !m_wantsShare)
            seconds = std::min(seconds, 3 * m_request.wanted.front().value);
        values.push_back(m_space.valuesAt(point));
        playtests.push_back(*playtest);
    }
    const auto results = runPlaytests(playtests, m_threads, m_progress);
    for (size_t index = 0; results && index < values.size(); ++index)
        m_samples.push_back(sampleOf(values[index], (*results)[index]));
    m_played += gamesIn(playtests);
}

void Tuner::survey()
{
    sample(scatter(SearchPoint(m_space.size(), 0.5), 0.5, m_points + 2 * static_cast<int>(m_space.size())));
    if (m_samples.empty())
        return;
    // A plane through them all breaks the ties between samples that are equally far off.
    const SearchPoint trend = ResponseModel(m_samples, m_home, 1).best(m_home);
    const auto promise = [&](const SearchSample& sample) {
        double apart = 0;
        for (size_t range = 0; range < trend.size(); ++range)
            apart += std::abs(sample.point[range] - trend[range]);
        return std::sqrt(sample.loss()) + 2 * apart;
    };
    m_centre = std::ranges::min(m_samples, {}, promise).point;
}

/// One round. Returns whether another would help.
bool Tuner::closeIn()
{
    sample(scatter(m_centre, m_radius, m_points));
    const ResponseModel model(m_samples, m_centre, m_radius);
    const SearchPoint next = model.best(m_home);
    double moved = 0;
    for (size_t range = 0; range < next.size(); ++range)
        moved = std::max(moved, std::abs(next[range] - m_centre[range]));
    m_centre = next;
    if (moved > 0.9 * m_radius)
        return true;

    // A plane fits only a small part of a curve, but the slope of too small a part is lost in the noise.
    double excess = 1;
    for (size_t index = 0; index < m_request.wanted.size(); ++index) {
        const WantedFigure& wanted = m_request.wanted[index];
        const double bestSwing =
            wanted.figure.isShare()
                ? std::max(2.0, 0.4 * std::sqrt(wanted.value * (1 - wanted.value)) / toleranceOf(wanted))
                : 3;
        excess = std::max(excess, model.swing(index) / bestSwing);
    }
    const double before = m_radius;
    m_radius = std::max(m_radius / std::min(excess, 2.5), std::min(m_radius, m_space.grainAt(m_centre)));
    return m_radius < 0.8 * before || moved > before / 2;
}

/// The first trial that is met, or else the nearest.
std::optional<Trial> Tuner::confirm()
{
    std::vector<Trial> trials;
    while (std::ssize(trials) < mostTrials) {
        const std::vector<int> values = m_space.valuesAt(m_centre);
        if (std::ranges::count(trials, values, &Trial::values) > 0)
            break;
        std::optional<Trial> trial = tryOut(values, (m_wantsShare ? 2 : 1) * m_request.matches);
        if (!trial)
            break;
        if (trial->isMet)
            return trial;
        m_samples.push_back(trial->sample);
        ResponseModel model(m_samples, trial->sample.point, m_radius);
        model.anchor(trial->sample.misses);
        m_centre = model.best(m_home);
        trials.push_back(*trial);
    }
    if (trials.empty())
        return std::nullopt;
    return std::ranges::min(trials, {}, [](const Trial& trial) { return trial.sample.loss(); });
}

std::optional<TuningResult> Tuner::run()
{
    const int round = m_points * m_matchesAtPoint;
    const auto expect = [this](int64_t more) { m_progress.plannedGames = m_progress.games + more; };
    const int confirming = m_wantsShare ? 2 * m_request.matches : m_request.matches / 2;
    expect(m_request.matches / 4 + 5 * round + confirming);
    const std::vector<int>& present = m_space.presentValues();
    const std::optional<Trial> before = tryOut(present, m_request.matches);
    if (!before)
        return std::nullopt;
    const bool mayStay = m_space.valuesAt(m_home) == present;
    if (mayStay && before->isMet)
        return resultOf(*before, *before);
    if (mayStay)
        m_samples.push_back(before->sample);

    survey();
    for (int count = 0; count < mostRounds && !m_samples.empty() && !m_progress.cancelled; ++count) {
        expect(std::max(1, 3 - count) * round + confirming);
        if (!closeIn())
            break;
    }
    expect(confirming);
    std::optional<Trial> after = m_samples.empty() ? std::nullopt : confirm();
    if (m_progress.cancelled)
        return std::nullopt;
    expect(0);
    TuningResult result = resultOf(*before, after.value_or(*before));
    if (!after) {
        result.reached = false;
        result.findings = {
            {"The values that the search came to would give the world errors: narrow the ranges.",
             Finding::Tone::Warning}};
    }
    return result;
}

Findings explain(const TuningRequest& request, const TuningResult& result, int confirming)
{
    QStringList changes;
    QStringList limits;
    for (size_t index = 0; index < result.values.size(); ++index) {
        const auto& [tunable, before, after] = result.values[index];
        const TuningRange& range = request.ranges[index];
        if (after != before)
            changes << tunable.label + " from " + tunable.text(before) + " to " + tunable.text(after);
        if (after == range.low || after == range.high)
            limits << tunable.label + " is at the " + (after == range.low ? "bottom" : "top") +
                          " of its range";
    }
    Findings findings;
    if (result.reached) {
        findings.push_back({changes.empty() ? "No change is needed." : "Change " + listText(changes) + ".",
                            Finding::Tone::Good});
    } else {
        findings.push_back(
            {"That is out of reach, as far as the search can tell. The nearest is " +
                 (changes.empty() ? "the world as it is." : "to change " + listText(changes) + "."),
             Finding::Tone::Warning});
    }
    for (const auto& [wanted, before, after, reached] : result.figures) {
        const MatchFigure& figure = wanted.figure;
        findings.push_back({figure.label() + ": " + figure.text(after.value) + " (" + figure.text(after.low) +
                                " to " + figure.text(after.high) + "), " +
                                (changes.empty() ? QString() : "from " + figure.text(before.value) + ", ") +
                                "where " + figure.text(wanted.value) + " is wanted.",
                            reached ? Finding::Tone::Plain : Finding::Tone::Warning});
    }
    const bool hasMoved = std::ranges::any_of(
        result.figures, [](const TunedFigure& each) { return differClearly(each.before, each.after); });
    if (!result.reached && !changes.empty() && !hasMoved) {
        findings.push_back({"That change does no more than chance explains: let other numbers change."});
    } else if (!result.reached) {
        findings.push_back({limits.empty()
                                ? "Let other numbers change too, or ask for less at once."
                                : listText(limits) + ": widen that, or let other numbers change too."});
    }
    findings.push_back(
        {QString("These figures are from %1 games on seeds that the search never saw.").arg(confirming)});
    return findings;
}

TuningResult Tuner::resultOf(const Trial& before, const Trial& after) const
{
    TuningResult result{.reached = after.isMet, .matchesPlayed = m_played};
    for (size_t index = 0; index < m_space.size(); ++index)
        result.values.push_back({m_request.ranges[index].tunable, before.values[index], after.values[index]});
    for (size_t index = 0; index < m_request.wanted.size(); ++index) {
        const WantedFigure& wanted = m_request.wanted[index];
        result.figures.push_back({wanted, before.figures[index], after.figures[index],
                                  wanted.isMetBy(after.figures[index].value)});
    }
    result.findings = explain(m_request, result, after.sample.matches);
    return result;
}

QString faultIn(const TuningRange& range)
{
    const Tunable& tunable = range.tunable;
    const Parameter& parameter = *tunable.parameter;
    if (range.low > range.high)
        return "the range of " + tunable.key + " runs backwards";
    if (range.low < parameter.minimum || range.high > parameter.maximum) {
        return tunable.key + " must be from " + parameter.text(parameter.minimum) + " to " +
               parameter.text(parameter.maximum);
    }
    return range.low == range.high && !parameter.allows(range.low) ? tunable.key + " must be odd" : QString();
}

} // namespace

bool WantedFigure::isMetBy(double measured) const
{
    constexpr double rounding = 1e-9;
    return std::abs(measured - value) <= toleranceOf(*this) + rounding;
}

QString TuningRequest::obstacle(const World& world) const
{
    if (wanted.empty())
        return "no figure is wanted";
    if (ranges.empty())
        return "no number may change";
    if (std::ssize(ranges) > maxTuningRanges)
        return QString("no more than %1 numbers may change at once").arg(maxTuningRanges);
    for (const TuningRange& range : ranges) {
        if (QString fault = faultIn(range); !fault.isEmpty())
            return fault;
        if (std::ranges::count(ranges, range.tunable, &TuningRange::tunable) > 1)
            return range.tunable.key + " has two ranges";
    }
    for (const auto& [figure, value] : wanted) {
        if (figure.isShare() ? !(value >= 0 && value <= 1) : !(value > 0 && std::isfinite(value)))
            return figure.key() +
                   (figure.isShare() ? " must be from 0 to 1, or 0% to 100%" : " must be above 0");
        if (std::ranges::count(wanted, figure, &WantedFigure::figure) > 1)
            return figure.key() + " is wanted twice";
        if (!world.match && figure.kind != MatchFigure::Kind::SpawnDeaths)
            return obstacleToMatches(world, bots);
    }
    return world.match ? obstacleToMatches(world, bots) : QString();
}

void TuningResult::applyTo(World& world) const
{
    for (const TunedValue& value : values)
        value.tunable.set(world, value.after);
}

std::optional<TuningResult> tune(const SharedWorld& world, const TuningRequest& request, int threads,
                                 PlaytestProgress& progress)
{
    return Tuner(world, request, threads, progress).run();
}

} // namespace kz
