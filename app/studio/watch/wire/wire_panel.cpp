#include "app/studio/watch/wire/wire_panel.h"

#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/wire/encodings_plot.h"
#include "app/studio/watch/wire/frame_panel.h"
#include "app/studio/watch/wire/traffic_plot.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {
namespace {

QLabel* makeSummary(const char* help)
{
    QLabel* label = hintLabel();
    label->setWordWrap(false);
    label->setToolTip(help);
    return label;
}

QToolButton* makeExportButton(const QList<QAction*>& formats)
{
    auto* exports = new QToolButton;
    exports->setIcon(themedIcon("export"));
    exports->setAccessibleName("Export the plot");
    exports->setToolTip("Export the plot as CSV or PNG.");
    exports->setPopupMode(QToolButton::InstantPopup);
    exports->setStyleSheet("QToolButton::menu-indicator { image: none; }");
    exports->addActions(formats);
    return exports;
}

} // namespace

WirePanel::WirePanel(GameModel& model, FramePanel& frame, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_client(new QComboBox)
    , m_pages(new QStackedWidget)
    , m_summaries(new QStackedWidget)
    , m_controls(new QHBoxLayout)
    , m_header(new QVBoxLayout)
    , m_refresh(this, 500, [this] { listClients(); })
{
    auto* traffic = new TrafficPlot(model);
    auto* encodingsPlot = new EncodingsPlot(model);
    m_pages->addWidget(traffic);
    m_pages->addWidget(encodingsPlot);
    QLabel* rate =
        makeSummary("What a client receives, on average: bytes a frame, their time on a 19200-baud "
                    "line, and megabytes an hour.");
    QLabel* whose = makeSummary("Choose a client to compare its frames.");
    m_summaries->setObjectName("watch.wire-summary");
    m_summaries->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_summaries->addWidget(rate);
    m_summaries->addWidget(whose);
    connect(m_pages, &QStackedWidget::currentChanged, m_summaries, &QStackedWidget::setCurrentIndex);
    connect(traffic, &TrafficPlot::summarised, rate, &QLabel::setText);
    connect(encodingsPlot, &EncodingsPlot::summarised, whose, &QLabel::setText);

    m_client->setObjectName("watch.client");
    m_client->setAccessibleName("Client");
    m_client->setToolTip("Whose bytes to plot. One client's are stacked by what they carry.");
    m_client->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_client->setMinimumContentsLength(11);
    m_client->addItem("All players");
    auto* unit = new QComboBox;
    unit->setObjectName("watch.unit");
    unit->setAccessibleName("Unit");
    unit->setToolTip("Serial time is at 19200 baud, ten bits a byte.");
    for (const char* name : wireUnitNames)
        unit->addItem(QString(name).remove(" a frame"));
    connect(unit, &QComboBox::currentIndexChanged, this, [traffic, encodingsPlot](int index) {
        traffic->setUnit(static_cast<WireUnit>(index));
        encodingsPlot->setUnit(static_cast<WireUnit>(index));
    });

    QAction* compare = makeToggle(this,
                                  {"wire.encodings", "Compare &Encodings", "E",
                                   "Put the same frames through five encoders, side by side."},
                                  false, [this](bool comparing) {
                                      m_pages->setCurrentIndex(comparing ? 1 : 0);
                                      release();
                                      emit plotChanged();
                                  });
    compare->setIconText("Encodings");
    m_hold = makeToggle(
        this, {"wire.hold", "&Hold the Plot", "H", "Stop the plot while the game goes on.", "pause"}, false,
        [traffic, encodingsPlot](bool held) {
            traffic->setHeld(held);
            encodingsPlot->setHeld(held);
        });
    QAction* earlier = makeAction(
        this, {"wire.earlier", "E&arlier Frame", "[", "Show the bytes of the frame before.", "step-back"},
        [traffic] { traffic->pickNext(-1); });
    QAction* later =
        makeAction(this, {"wire.later", "&Later Frame", "]", "Show the bytes of the frame after.", "step"},
                   [traffic] { traffic->pickNext(1); });
    frame.addButton(earlier);
    frame.addButton(later);
    QAction* csv = makeAction(
        this, {"wire.export-csv", "Export as &CSV…", "", "Save the plot's figures, frame by frame."},
        [this] { shownPlot()->exportCsv(); });
    QAction* png = makeAction(this, {"wire.export-png", "Export as &PNG…", "", "Save a picture of the plot."},
                              [this] { shownPlot()->exportPng(); });
    m_commands = {compare, m_hold, earlier, later, csv, png};

    m_controls->setSpacing(4);
    m_controls->addWidget(m_client);
    m_controls->addWidget(unit);
    m_controls->addStretch();
    m_controls->addWidget(buttonFor(compare));
    m_controls->addWidget(buttonFor(m_hold));
    m_controls->addWidget(makeExportButton({csv, png}));
    m_header->setContentsMargins(6, 0, 4, 3);
    m_header->setSpacing(2);
    m_header->addLayout(m_controls);
    m_header->addWidget(m_summaries);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_header);
    column->addWidget(m_pages, 1);

    connect(traffic, &TrafficPlot::framePicked, this,
            [this, &frame](Tick tick, const TrafficHistory::Sample& sample) {
                frame.showFrame(tick, sample);
                emit framePicked();
                m_hold->setChecked(true);
            });
    connect(&model, &GameModel::changed, this, [this](Continuity continuity) {
        if (continuity != Continuity::Next)
            release();
        m_refresh.request();
    });
    connect(&model, &GameModel::selectionChanged, this, &WirePanel::listClients);
    connect(m_client, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_model.selectClient(index > 0 ? std::optional(m_client->currentData().toUInt()) : std::nullopt);
    });
}

void WirePanel::release()
{
    m_hold->setChecked(false);
}

/// The summary stands among the controls where even its longest form would fit, and otherwise under them.
void WirePanel::resizeEvent(QResizeEvent*)
{
    const int longest = fontMetrics().horizontalAdvance(describeRate(9999, 60) + " (newest 32)");
    m_header->removeWidget(m_summaries);
    m_controls->removeWidget(m_summaries);
    if (m_header->sizeHint().width() + m_controls->spacing() + longest <= width())
        m_controls->insertWidget(2, m_summaries, 1);
    else
        m_header->addWidget(m_summaries);
}

Plot* WirePanel::shownPlot() const
{
    return static_cast<Plot*>(m_pages->currentWidget());
}

void WirePanel::listClients()
{
    if (m_client->view()->isVisible())
        return;
    const QSignalBlocker quiet(m_client);
    const TrafficHistory& history = m_model.traffic();
    int row = 1;
    int selected = 0;
    for (const auto& [id, client] : history.clients()) {
        const bool gone = client.lastFrame != history.frames().back().number;
        const QString text = client.info.name + " · " + (gone ? "gone" : nameOf(client.info.protocol));
        if (row == m_client->count())
            m_client->addItem({});
        m_client->setItemText(row, text);
        m_client->setItemData(row, id);
        selected = id == m_model.selectedClient() ? row : selected;
        ++row;
    }
    m_client->model()->removeRows(row, m_client->count() - row);
    m_client->setCurrentIndex(selected);
}

} // namespace kz
