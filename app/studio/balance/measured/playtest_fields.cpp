#include "app/studio/balance/measured/playtest_fields.h"

#include "app/studio/balance/measured/playtest_plots.h"
#include "app/studio/balance/panel.h"
#include "app/studio/document/world_document.h"
#include "app/studio/widgets/number_field.h"

#include <QtWidgets>

namespace kz {

PlaytestFields::PlaytestFields(Playtester& playtester)
    : m_playtester(playtester)
    , m_crowd(new FittingChoice("Bot style", {}))
{
    constexpr int mostMinutes = 600;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_bots = addField("Bots", "Bots in each game, up to the world's most players", 1, maxPlayersLimit);
    row->addWidget(m_crowd);
    m_matches = addField("Matches", "Whole matches to play. Four times as many halve the intervals", 1,
                         maxPlaytestGames);
    m_games = addField("Games", "Separate games, which share the cores", 1, maxPlaytestGames);
    m_minutes = addField("Minutes", "Game time in each game", 1, mostMinutes);
    m_seed = addField("Seed", "The same seed gives the same result", 0, INT_MAX);
    connect(m_crowd, &QComboBox::currentIndexChanged, this, &PlaytestFields::applySettings);
    connect(&playtester.document(), &WorldDocument::changed, this, &PlaytestFields::showSettings);
    showSettings();
}

NumberField* PlaytestFields::addField(const char* label, const char* help, int lowest, int highest)
{
    auto* field = new NumberField(lowest, highest);
    field->setAccessibleName(label);
    field->setToolTip(help);
    field->setFixedWidth(fontMetrics().horizontalAdvance("0000") + 26);
    auto* pair = new QHBoxLayout(new QWidget);
    pair->setContentsMargins({});
    pair->setSpacing(4);
    pair->addWidget(new QLabel(label));
    pair->addWidget(field);
    layout()->addWidget(pair->parentWidget());
    connect(field, &NumberField::valueChanged, this, &PlaytestFields::applySettings);
    return field;
}

void PlaytestFields::showSettings()
{
    const World& world = m_playtester.document().world();
    const PlaytestSettings settings = m_playtester.settings();
    QStringList kinds{"Mixed"};
    for (int kind = 0; kind < botStyleCount; ++kind)
        kinds << botKindTitle(world, kind);
    const QSignalBlocker quiet(m_crowd);
    setChoices(*m_crowd, kinds);
    m_crowd->setCurrentIndex(settings.skill ? 1 + static_cast<int>(*settings.skill) : 0);
    m_crowd->updateGeometry();
    m_crowd->setToolTip(
        world.format() > 1
            ? "Better bots react sooner, aim better and take more care"
            : "Cautious bots avoid danger, hunting bots go for whatever is nearest, and random bots wander");
    m_bots->showValue(settings.bots);
    m_seed->showValue(static_cast<double>(settings.seed));
    m_matches->parentWidget()->setVisible(settings.wholeMatches);
    m_games->parentWidget()->setVisible(!settings.wholeMatches);
    m_minutes->parentWidget()->setVisible(!settings.wholeMatches);
    (settings.wholeMatches ? m_matches : m_games)->showValue(settings.games);
    m_minutes->showValue(settings.seconds / 60);
}

void PlaytestFields::applySettings()
{
    PlaytestSettings settings = m_playtester.settings();
    const int kind = m_crowd->currentIndex() - 1;
    settings.bots = m_bots->wholeValue();
    settings.style =
        kind < 0 || settings.wholeMatches ? std::nullopt : std::optional(static_cast<BotStyle>(kind));
    settings.skill = kind < 0 ? std::nullopt : std::optional(static_cast<Skill>(kind));
    settings.seed = static_cast<uint64_t>(m_seed->value());
    settings.games = (settings.wholeMatches ? m_matches : m_games)->wholeValue();
    settings.seconds = 60 * m_minutes->value();
    m_playtester.setSettings(settings);
}

} // namespace kz
