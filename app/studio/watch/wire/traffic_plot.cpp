#include "app/studio/watch/wire/traffic_plot.h"

#include "app/studio/watch/model/game_model.h"
#include "app/studio/widgets/theme.h"

#include <ranges>

namespace kz {
namespace {

constexpr size_t mostLines = 32;

constexpr const char* untapped = "unknown";

/// What a client sends is drawn downward, but labelled with positive numbers. Its ticks are at least `gap`
/// pixels apart, so that their labels never touch.
class MirrorTicker : public QCPAxisTicker {
public:
    MirrorTicker(const QCPAxis& axis, int gap) : m_axis(axis), m_gap(gap) {}

protected:
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override
    {
        return QCPAxisTicker::getTickLabel(std::abs(tick), locale, format, precision);
    }

    double getTickStep(const QCPRange& range) override
    {
        const QSize space = m_axis.axisRect()->size();
        const int pixels = m_axis.orientation() == Qt::Horizontal ? space.width() : space.height();
        const double least = range.size() * std::max(1.0 / 6, 1.0 * m_gap / std::max(1, pixels));
        double magnitude = 1;
        const double mantissa = getMantissa(least, &magnitude);
        return magnitude * (mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10);
    }

private:
    const QCPAxis& m_axis;
    int m_gap;
};

bool isOnlooker(const ClientInfo* client)
{
    // A browser's first screen asks for the rooms over HTTP, and is no player.
    return isSpectator(client->protocol) || client->protocol == Protocol::Unknown ||
           (client->protocol == Protocol::Http && !client->player);
}

/// Once the colours run out, they come again with dashes.
QPen penOfStyle(int style)
{
    constexpr int colours = 8;
    constexpr std::array<Qt::PenStyle, mostLines / colours> dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine,
                                                                   Qt::DashDotLine};
    return {currentTheme().series(style), 0, dashes.at(style / colours)};
}

} // namespace

TrafficPlot::TrafficPlot(GameModel& model, QWidget* parent)
    : Plot("Bytes per frame", "Seconds ago", wireUnitNames[0], parent)
    , m_model(model)
    , m_refresh(this, 120, [this] { redraw(); })
    , m_marker(new QCPItemRect(this))
{
    setObjectName("watch.traffic");
    setMinimumHeight(90);
    for (QCPAxis* axis : {xAxis, yAxis})
        axis->setTicker(
            QSharedPointer<MirrorTicker>::create(*axis, fontMetrics().height() * (axis == xAxis ? 3 : 1)));
    // The empty cell takes the height that the legend does not need.
    auto* side = new QCPLayoutGrid;
    plotLayout()->addElement(0, 1, side);
    side->addElement(0, 0, legend);
    side->addElement(1, 0, new QCPLayoutElement(this));
    side->setRowStretchFactor(0, 0.001);
    side->setRowSpacing(0);
    plotLayout()->setColumnStretchFactor(1, 0.001);
    plotLayout()->setColumnSpacing(0);
    legend->setVisible(true);
    legend->setIconSize(10, 8);
    legend->setRowSpacing(0);
    legend->setMargins({0, 4, 6, 4});
    for (QCPItemPosition* corner : m_marker->positions())
        corner->setTypeY(QCPItemPosition::ptAxisRectRatio);
    m_marker->setLayer("grid");
    m_marker->setVisible(false);

    connect(&model, &GameModel::changed, this, [this](Continuity continuity) {
        if (continuity != Continuity::Next)
            m_picked.reset();
        if (!m_held)
            m_refresh.request();
    });
    connect(&model, &GameModel::selectionChanged, this, [this] { m_refresh.request(); });
    connect(this, &Plot::themeChanged, this, [this] { m_refresh.request(); });
}

void TrafficPlot::setUnit(WireUnit unit)
{
    m_unit = unit;
    m_refresh.request();
}

void TrafficPlot::setHeld(bool held)
{
    m_held = held;
    if (!held)
        m_picked.reset();
    m_refresh.request();
}

const ClientInfo* TrafficPlot::shownClient() const
{
    const auto& clients = m_model.traffic().clients();
    const auto found = m_model.selectedClient() ? clients.find(*m_model.selectedClient()) : clients.end();
    return found != clients.end() ? &found->second.info : nullptr;
}

int TrafficPlot::tickRate() const
{
    return m_model.hasGame() ? m_model.view().world->rules.tickRate : Rules().tickRate;
}

double TrafficPlot::keyOf(int64_t frameNumber) const
{
    return static_cast<double>(frameNumber - m_newest) / tickRate();
}

const TrafficHistory::Frame* TrafficPlot::frameAt(double x) const
{
    return m_model.traffic().frame(m_newest + std::min(0, qRound(xAxis->pixelToCoord(x) * tickRate())));
}

TrafficPlot::Stack TrafficPlot::stackOf(const TrafficHistory::Sample& sample, Flow flow) const
{
    Stack stack{};
    if (m_model.tap())
        std::ranges::copy(m_model.tap()->cargoIn(sample.span(flow)), stack.begin());
    stack.back() = sample.of(flow) - std::accumulate(stack.begin(), stack.end(), int64_t{0});
    return stack;
}

void TrafficPlot::redraw()
{
    const TrafficHistory& history = m_model.traffic();
    if (!history.frames().empty() && (!m_held || !history.frame(m_newest)))
        m_newest = history.frames().back().number;
    Frames frames;
    for (int64_t number = m_newest - m_span + 1; number <= m_newest; ++number) {
        if (const TrafficHistory::Frame* frame = history.frame(number))
            frames.push_back(frame);
    }
    clearPlottables();
    const ClientInfo* client = shownClient();
    const QCPRange bytes = client ? drawStacks(frames, *client) : drawLines(frames);
    xAxis->setRange(keyOf(m_newest - m_span), keyOf(m_newest + 1));
    yAxis->setRange(bytes * (1.08 * perByte(m_unit, tickRate())));
    yAxis->setLabel(QString(wireUnitNames[static_cast<size_t>(m_unit)]).remove(" a frame"));

    m_marker->setVisible(m_picked && client);
    if (m_picked) {
        m_marker->topLeft->setCoords(keyOf(*m_picked) - 0.6 / tickRate(), 0);
        m_marker->bottomRight->setCoords(keyOf(*m_picked) + 0.6 / tickRate(), 1);
        m_marker->setPen(currentTheme().accent);
        m_marker->setBrush(withAlpha(currentTheme().accent, 60));
    }
    setPlaceholder(plottableCount() > 0 ? ""
                   : m_model.hasGame()  ? "This game gives no byte counts."
                                        : "Host or watch a game to see its bytes.");
    replot();
}

void TrafficPlot::keepStyles(const std::vector<const ClientInfo*>& clients)
{
    std::erase_if(m_styles, [&clients](const auto& entry) {
        return std::ranges::find(clients, entry.first, &ClientInfo::id) == clients.end();
    });
    for (const ClientInfo* client : std::views::reverse(clients)) {
        int style = 0;
        while (std::ranges::count(std::views::values(m_styles), style) > 0)
            ++style;
        m_styles.try_emplace(client->id, style);
    }
}

QCPRange TrafficPlot::drawLines(const Frames& frames)
{
    // Players before spectators, whose far larger frames would flatten them; those in the game before those
    // who wait; then the newest.
    std::vector<const ClientInfo*> clients;
    for (const auto& [id, client] : m_model.traffic().clients()) {
        if (!frames.empty() && client.lastFrame >= frames.front()->number && client.firstFrame <= m_newest)
            clients.push_back(&client.info);
    }
    if (!std::ranges::all_of(clients, isOnlooker))
        std::erase_if(clients, isOnlooker);
    const size_t total = clients.size();
    std::ranges::reverse(clients);
    std::ranges::stable_partition(clients,
                                  [](const ClientInfo* client) { return client->player.has_value(); });
    clients.resize(std::min(total, mostLines));

    const double scale = perByte(m_unit, tickRate());
    double peak = 16;
    double sum = 0;
    int count = 0;
    keepStyles(clients);
    m_lines.clear();
    for (const ClientInfo* client : clients) {
        QCPGraph* line = addGraph();
        line->setName(fontMetrics().elidedText(client->name, Qt::ElideRight, 90));
        line->setPen(penOfStyle(m_styles.at(client->id)));
        line->setLineStyle(QCPGraph::lsStepCenter);
        line->setAntialiased(false);
        if (std::ssize(m_lines) >= (height() - 10) / fontMetrics().height())
            line->removeFromLegend();
        m_lines.push_back(client->id);
        for (const TrafficHistory::Frame* frame : frames) {
            const TrafficHistory::Sample* sample = frame->find(client->id);
            if (!sample)
                continue;
            const auto bytes = static_cast<double>(sample->of(Flow::ToClient));
            line->addData(keyOf(frame->number), bytes * scale);
            if (!frame->catchUp) {
                peak = std::max(peak, bytes);
                sum += bytes;
                ++count;
            }
        }
    }
    emit summarised(count == 0 ? ""
                               : describeRate(sum / count, tickRate()) +
                                     (total > mostLines ? QString(" (newest %1)").arg(mostLines) : " each"));
    return {0, peak};
}

QCPRange TrafficPlot::drawStacks(const Frames& frames, const ClientInfo& client)
{
    const double scale = perByte(m_unit, tickRate());
    std::array<double, 2> peaks{8, std::max(16.0, 1.0 * client.budget)};
    for (const Flow flow : {Flow::ToClient, Flow::ToHost}) {
        std::array<QCPBars*, std::tuple_size_v<Stack>> layers{};
        for (size_t part = 0; part < layers.size(); ++part) {
            const bool known = part < cargoNames.size();
            QCPBars* bars = layers[part] = new QCPBars(xAxis, yAxis);
            bars->setName(known ? cargoNames[part] : m_model.tap() ? untapped : "all bytes");
            bars->setPen(Qt::NoPen);
            bars->setBrush(known ? colourOf(static_cast<Cargo>(part))
                                 : currentTheme().series(m_model.tap() ? 4 : 0));
            bars->setWidth(1.0 / tickRate());
            bars->setAntialiased(false);
            bars->setAntialiasedFill(false);
            bars->moveAbove(part > 0 ? layers[part - 1] : nullptr);
        }
        double sum = 0;
        int count = 0;
        for (const TrafficHistory::Frame* frame : frames) {
            const TrafficHistory::Sample* sample = frame->find(client.id);
            const Stack stack = sample ? stackOf(*sample, flow) : Stack{};
            for (size_t part = 0; part < stack.size(); ++part) {
                if (stack[part] > 0)
                    layers[part]->addData(keyOf(frame->number), static_cast<double>(stack[part]) *
                                                                    (flow == Flow::ToHost ? -scale : scale));
            }
            if (sample && !frame->catchUp) {
                double& peak = peaks[static_cast<size_t>(flow)];
                peak = std::max(peak, static_cast<double>(sample->of(flow)));
                sum += static_cast<double>(sample->of(flow));
                ++count;
            }
        }
        for (QCPBars* bars : layers) {
            const bool listed =
                bars == layers.back() ? bars->dataCount() > 0 || !m_model.tap() : m_model.tap() != nullptr;
            if (flow == Flow::ToHost || !listed)
                bars->removeFromLegend();
        }
        if (flow == Flow::ToClient)
            emit summarised(count == 0 ? "" : describeRate(sum / count, tickRate()));
    }
    drawBudget(client.budget);
    return {-peaks[0], peaks[1]};
}

void TrafficPlot::drawBudget(int budget)
{
    if (budget <= 0)
        return;
    QCPGraph* line = addGraph();
    line->setName("budget");
    line->setPen(QPen(currentTheme().error, 1, Qt::DashLine));
    for (const int64_t number : {m_newest - m_span, m_newest + 1})
        line->addData(keyOf(number), budget * perByte(m_unit, tickRate()));
}

QString TrafficPlot::hoverText(QPointF point) const
{
    const TrafficHistory::Frame* frame =
        axisRect()->rect().contains(point.toPoint()) ? frameAt(point.x()) : nullptr;
    if (!frame)
        return {};
    QStringList lines{
        QString("Tick %1%2").arg(frame->tick).arg(frame->catchUp ? ", with the frames before it" : "")};
    const ClientInfo* client = shownClient();
    if (const TrafficHistory::Sample* sample = client ? frame->find(client->id) : nullptr) {
        for (const Flow flow : {Flow::ToClient, Flow::ToHost}) {
            lines << (flow == Flow::ToClient ? "Received: " : "Sent: ") +
                         describeRate(static_cast<double>(sample->of(flow)), tickRate());
            const Stack stack = stackOf(*sample, flow);
            for (size_t part = 0; part < cargoNames.size(); ++part) {
                if (stack[part] > 0)
                    lines << QString("    %1 %2").arg(cargoNames[part]).arg(stack[part]);
            }
        }
    }
    for (size_t line = 0; !client && line < m_lines.size(); ++line) {
        if (const TrafficHistory::Sample* sample = frame->find(m_lines[line]))
            lines << m_model.traffic().clients().at(sample->client).info.name +
                         QString(": %1 B").arg(sample->of(Flow::ToClient));
    }
    return lines.join('\n');
}

Table TrafficPlot::table() const
{
    Table rows{{"frame", "tick", "client", "name", "protocol", "budget", "bytes_out", "bytes_in", "serial_ms",
                "mb_an_hour"}};
    const ClientInfo* only = shownClient();
    for (const char* flow : {"_out", "_in"}) {
        for (size_t part = 0; only && part < std::tuple_size_v<Stack>; ++part)
            rows.first() << QString(part < cargoNames.size() ? cargoNames[part] : untapped) + flow;
    }
    for (const TrafficHistory::Frame& frame : m_model.traffic().frames()) {
        for (const TrafficHistory::Sample& sample : frame.samples) {
            if (only && sample.client != only->id)
                continue;
            const ClientInfo& client = m_model.traffic().clients().at(sample.client).info;
            const qlonglong out = sample.of(Flow::ToClient);
            QVariantList cells{qlonglong{frame.number},
                               qlonglong{frame.tick},
                               client.id,
                               client.name,
                               nameOf(client.protocol),
                               client.budget,
                               out,
                               qlonglong{sample.of(Flow::ToHost)}};
            for (const WireUnit unit : {WireUnit::SerialMs, WireUnit::MegabytesAnHour})
                cells << static_cast<double>(out) * perByte(unit, tickRate());
            for (const Flow flow : {Flow::ToClient, Flow::ToHost}) {
                if (only)
                    std::ranges::for_each(stackOf(sample, flow),
                                          [&cells](qlonglong bytes) { cells << bytes; });
            }
            rows.push_back(cells);
        }
    }
    return rows;
}

void TrafficPlot::mousePressEvent(QMouseEvent* event)
{
    const TrafficHistory::Frame* frame = frameAt(event->position().x());
    if (event->button() != Qt::LeftButton || !frame || !axisRect()->rect().contains(event->pos()))
        return;
    if (!shownClient()) {
        const double bytes = yAxis->pixelToCoord(event->position().y()) / perByte(m_unit, tickRate());
        const auto gapOf = [frame, bytes](ClientId id) {
            const TrafficHistory::Sample* sample = frame->find(id);
            return sample ? std::abs(static_cast<double>(sample->of(Flow::ToClient)) - bytes) : qInf();
        };
        if (!m_lines.empty())
            m_model.selectClient(std::ranges::min(m_lines, {}, gapOf));
    }
    // A bar is a few pixels wide, and most of a classic client's frames are empty: take the nearest that is
    // not.
    const ClientInfo* client = shownClient();
    for (const int offset : {0, -1, 1, -2, 2, -3, 3}) {
        const TrafficHistory::Frame* near =
            m_model.traffic().frame(std::min(frame->number + offset, m_newest));
        if (const auto* sample = near && client ? near->find(client->id) : nullptr;
            sample && (sample->of(Flow::ToClient) > 0 || sample->of(Flow::ToHost) > 0))
            return pick(near);
    }
    pick(frame);
}

void TrafficPlot::pickNext(int step)
{
    pick(m_model.traffic().frame(m_picked ? *m_picked + step : m_newest));
}

void TrafficPlot::pick(const TrafficHistory::Frame* frame)
{
    const ClientInfo* client = shownClient();
    const TrafficHistory::Sample* sample = frame && client ? frame->find(client->id) : nullptr;
    if (!sample)
        return;
    m_picked = frame->number;
    m_newest = std::clamp(m_newest, frame->number, frame->number + m_span - 1);
    m_refresh.request();
    emit framePicked(frame->tick, *sample);
}

void TrafficPlot::wheelEvent(QWheelEvent* event)
{
    constexpr int narrowest = 40;
    constexpr int widest = 2400;
    m_span = std::clamp(qRound(m_span * std::pow(0.8, event->angleDelta().y() / 120.0)), narrowest, widest);
    m_refresh.request();
}

} // namespace kz
