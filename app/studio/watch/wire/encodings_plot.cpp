#include "app/studio/watch/wire/encodings_plot.h"

#include "app/studio/watch/model/game_model.h"
#include "app/studio/widgets/theme.h"

namespace kz {
namespace {

constexpr size_t mostFrames = 200;
constexpr int labelGap = 6;
constexpr const char* uncounted = "Counted only by the host, or in lockstep";

struct Encoding {
    const char* name;
    const char* column;
    const char* help;
};

constexpr std::array<Encoding, 5> encodings{{
    {"Whole JSON", "whole_json", "Every entity in the player's page: id, name, kind, x, y and health."},
    {"JSON changes", "json_changes", "Only the fields that changed, with each one's id."},
    {"Classic", "classic", "The reply to one state poll a frame: three bytes for each entity, moved or not."},
    {"Stream", "stream", "One framed update within the player's budget, with terrain and status too."},
    {"Lockstep", "lockstep", "Every player's inputs and every client's totals, for the whole world."},
}};

} // namespace

EncodingsPlot::EncodingsPlot(const GameModel& model, QWidget* parent)
    : Plot("Encodings", wireUnitNames[0], "", parent)
    , m_model(model)
    , m_refresh(this, 250, [this] { redraw(); })
{
    setObjectName("watch.encodings");
    setMinimumHeight(90);
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    for (size_t index = 0; index < encodings.size(); ++index) {
        names->addTick(static_cast<double>(index), encodings[index].name);
        m_labels[index] = new QCPItemText(this);
        m_labels[index]->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        m_labels[index]->setPadding({labelGap, 0, 0, 0});
        m_labels[index]->setText({});
    }
    yAxis->setTicker(names);
    yAxis->setRange(-0.6, encodings.size() - 0.4);
    yAxis->setRangeReversed(true);
    yAxis->grid()->setVisible(false);
    yAxis->setTickLength(0);
    connect(&model, &GameModel::changed, this, &EncodingsPlot::take);
    connect(this, &Plot::themeChanged, this, [this] { m_refresh.request(); });
}

void EncodingsPlot::setUnit(WireUnit unit)
{
    m_unit = unit;
    m_refresh.request();
}

std::optional<EntityId> EncodingsPlot::subject() const
{
    if (const ClientInfo* client = m_model.client(m_model.selectedClient()); client && client->player)
        return client->player;
    if (const Body* body = m_model.body(m_player); body && body->isPlayer())
        return m_player;
    const std::vector<Body>& bodies = m_model.view().bodies;
    const auto first = std::ranges::find_if(bodies, &Body::isPlayer);
    return first != bodies.end() ? std::optional<EntityId>(first - bodies.begin()) : std::nullopt;
}

void EncodingsPlot::take(Continuity continuity)
{
    if (!isOnScreen(this) || m_held || continuity != Continuity::Next)
        m_comparison.reset();
    if (!isOnScreen(this) || m_held)
        return;
    m_refresh.request();
    if (const auto player = subject(); std::exchange(m_player, player) != player || !m_comparison) {
        const ClientInfo* client = player ? m_model.clientOf(*player) : nullptr;
        m_comparison.emplace(client && client->budget > 0 ? client->budget : stream::defaultBudget);
        m_frames.clear();
    }
    const GameView& view = m_model.view();
    const bool repeated = !m_frames.empty() && m_frames.back().tick == view.tick;
    const auto frame = m_player && !repeated ? m_comparison->encode(view, *m_player) : std::nullopt;
    if (!frame)
        return;
    m_frames.push_back({view.tick,
                        {frame->wholeJson.size(), frame->jsonChanges.size(), frame->classic.size(),
                         frame->stream.size(), m_model.source()->lockstepBytes()}});
    if (m_frames.size() > mostFrames)
        m_frames.pop_front();
}

std::optional<double> EncodingsPlot::meanOf(size_t encoding) const
{
    double sum = 0;
    int count = 0;
    for (const Sizes& frame : m_frames) {
        sum += frame.bytes[encoding].value_or(0);
        count += frame.bytes[encoding] ? 1 : 0;
    }
    return count > 0 ? std::optional(sum / count) : std::nullopt;
}

int EncodingsPlot::tickRate() const
{
    return m_model.hasGame() ? m_model.view().world->rules.tickRate : 1;
}

void EncodingsPlot::redraw()
{
    const Body* player = m_model.body(m_player);
    const bool filled = player && !m_frames.empty();
    clearPlottables();
    double most = 0;
    for (size_t index = 0; index < encodings.size(); ++index) {
        m_labels[index]->setVisible(filled);
        if (!filled)
            continue;
        const double mean = meanOf(index).value_or(0);
        most = std::max(most, mean);
        const double length = mean * perByte(m_unit, tickRate());
        auto* bar = new QCPBars(yAxis, xAxis);
        bar->setPen(Qt::NoPen);
        bar->setBrush(currentTheme().series(std::array{7, 7, 1, 0, 2}[index]));
        bar->addData(static_cast<double>(index), length);
        m_labels[index]->position->setCoords(length, static_cast<double>(index));
    }
    xAxis->setLabel(wireUnitNames[static_cast<size_t>(m_unit)]);
    if (filled)
        labelBars(most);
    else
        xAxis->setRange(0, 1);
    setPlaceholder(filled ? "" : "Encodings are compared on a player's view.\nAdd a bot, or play.");
    emit summarised(filled ? player->name + QString("'s last %1 frames").arg(m_frames.size()) : "");
    replot();
}

/// The axis leaves room for the label of the longest bar, which gives all three units if they take no more
/// than half of it.
void EncodingsPlot::labelBars(double mostBytes)
{
    updateLayout();
    const int space = axisRect()->width();
    const QFontMetrics metrics(xAxis->labelFont());
    const bool allUnits = metrics.horizontalAdvance(describeRate(mostBytes, tickRate())) <= space / 2;
    const auto textOf = [&](double bytes) {
        return allUnits ? describeRate(bytes, tickRate()) : describeRate(bytes, tickRate(), m_unit);
    };
    for (size_t index = 0; index < encodings.size(); ++index) {
        const auto mean = meanOf(index);
        m_labels[index]->setText(mean ? textOf(*mean)
                                      : metrics.elidedText(uncounted, Qt::ElideRight, space - labelGap));
        m_labels[index]->setFont(xAxis->labelFont());
        m_labels[index]->setColor(currentTheme().text);
    }
    const int forBars = std::max(1, space - 2 * labelGap - metrics.horizontalAdvance(textOf(mostBytes)));
    xAxis->setRange(0, mostBytes * perByte(m_unit, tickRate()) * space / forBars);
}

void EncodingsPlot::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    m_refresh.request();
}

QString EncodingsPlot::hoverText(QPointF point) const
{
    const int index = qRound(yAxis->pixelToCoord(point.y()));
    if (index < 0 || index >= std::ssize(encodings))
        return {};
    if (!m_labels[index]->visible())
        return encodings[index].help;
    const auto mean = meanOf(index);
    return QString(encodings[index].help) + '\n' + (mean ? describeRate(*mean, tickRate()) : uncounted);
}

Table EncodingsPlot::table() const
{
    Table rows{QVariantList{"tick"}};
    for (const Encoding& encoding : encodings)
        rows.first() << encoding.column;
    for (const Sizes& frame : m_frames) {
        rows.push_back({qlonglong{frame.tick}});
        for (const std::optional<int>& bytes : frame.bytes)
            rows.last() << (bytes ? QVariant(*bytes) : QVariant());
    }
    return rows;
}

} // namespace kz
