#include "app/studio/balance/measured/live_page.h"

#include "app/studio/balance/measured/measured_plot.h"
#include "app/studio/balance/measured/trend_plot.h"
#include "app/studio/balance/panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

LivePage::LivePage(Tuning& tuning, QWidget* parent)
    : QWidget(parent)
    , m_clear(makeAction(this,
                         {"live.clear", "Count Live Fights &Afresh", "",
                          "Forget the hosted game's fights so far.", "delete"},
                         [this] { startAfresh(); }))
    , m_state(new QLabel)
    , m_rates(new MeasuredPlot(tuning, "Live win rates"))
    , m_trend(new TrendPlot(tuning))
{
    m_clear->setIconText("Count afresh");
    m_state->setProperty("role", "hint");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_state->setIndent(6);
    auto* row = new QHBoxLayout;
    row->addWidget(m_state, 1);
    row->addWidget(buttonFor(m_clear, Qt::ToolButtonTextBesideIcon));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->setSpacing(6);
    column->addLayout(row);
    column->addWidget(new Panel({{"Real fights beside the predicted rate", m_rates}}), 5);
    column->addWidget(new Panel({{"As fights gather", m_trend}}), 4);
    connect(&tuning.document(), &WorldDocument::wasReset, this, &LivePage::startAfresh);
    showFights();
}

void LivePage::setHosting(bool hosting)
{
    if (!std::exchange(m_hosting, hosting) && hosting)
        m_fights = {};
    showFights();
}

void LivePage::addEvents(const World& world, std::span<const Event> events)
{
    if (events.empty())
        return;
    m_fights.forgetChanged(m_rules, world);
    m_rules = withoutLevels(world);
    m_trend->follow(m_fights);
    for (const Event& happening : events)
        m_fights.add(world, happening);
    showFights();
}

void LivePage::startAfresh()
{
    m_fights = {};
    showFights();
}

void LivePage::showFights()
{
    m_rates->setFights(m_fights);
    m_trend->follow(m_fights);
    m_clear->setEnabled(m_fights.count() > 0);
    if (m_hosting)
        m_state->setText(
            "Each change reaches the game on its next tick. Fights whose odds it alters are counted afresh.");
    else
        m_state->setText("Host this world (F5) and add bots: their fights gather here.");
    emit countChanged(m_fights.count());
}

} // namespace kz
