#include "app/studio/hosting/standings_page.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/page_parts.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

StandingsPage::StandingsPage(HostedGame& game, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_standings(described(new SheetView(1, 1), "standings.table", "Standings", ""))
    , m_matches(described(new SheetView(0, 5), "standings.matches", "Matches played", ""))
    , m_hint(hintLabel())
    , m_newEvening(pageButton("standings.new-evening", "Ne&w Evening…",
                              "Clear the standings, as after a rehearsal. The ranking stays."))
    , m_exportStandings(pageButton("standings.export", "&Export Standings…",
                                   "Save the standings as CSV, for a spreadsheet."))
    , m_exportMatches(pageButton("standings.export-matches", "E&xport Matches…",
                                 "Save the list of matches as CSV, for a spreadsheet."))
{
    for (SheetView* view : {m_standings, m_matches})
        view->setSelectionMode(QAbstractItemView::NoSelection);
    connect(m_newEvening, &QPushButton::clicked, this, &StandingsPage::startNewEvening);
    connect(m_exportStandings, &QPushButton::clicked, this, [this] { exportStandings(this); });
    connect(m_exportMatches, &QPushButton::clicked, this,
            [this] { exportFile(this, "Matches", "csv", toCsv(m_game.evening().matchesSheet())); });

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_newEvening);
    buttons->addStretch();
    buttons->addWidget(m_exportStandings);
    buttons->addWidget(m_exportMatches);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_standings, 3);
    column->addWidget(pageHeading("Matches played, latest first"));
    column->addWidget(m_matches, 2);
    column->addWidget(m_hint);
    column->addLayout(buttons);
    refreshWhileShown(this, [this] { refresh(); });
}

bool StandingsPage::mayBeDropped(QWidget* asker)
{
    const Table sheet = m_game.evening().standingsSheet();
    const qsizetype people = sheet.size() - 1;
    if (people < 2 || toCsv(sheet) == m_exported)
        return true;
    QMessageBox box(QMessageBox::Warning, "The Evening's Standings",
                    QString("This evening's standings, of %1 people, are lost when the Studio closes. Export "
                            "them first?")
                        .arg(people),
                    QMessageBox::Cancel, asker);
    QPushButton* keep = box.addButton("&Export…", QMessageBox::AcceptRole);
    const QPushButton* drop = box.addButton("Close &Anyway", QMessageBox::DestructiveRole);
    box.setDefaultButton(keep);
    box.exec();
    return box.clickedButton() == drop || (box.clickedButton() == keep && exportStandings(asker));
}

bool StandingsPage::exportStandings(QWidget* asker)
{
    const QByteArray csv = toCsv(m_game.evening().standingsSheet());
    if (!exportFile(asker, "Standings", "csv", csv))
        return false;
    m_exported = csv;
    return true;
}

void StandingsPage::startNewEvening()
{
    if (isConfirmed(this, "Start a new evening? The standings and the list of matches are cleared for good.",
                    "New Evening"))
        m_game.startNewEvening();
    refresh();
}

void StandingsPage::refresh()
{
    const Evening& evening = m_game.evening();
    Table matches = evening.matchesSheet();
    std::reverse(matches.begin() + 1, matches.end());
    m_standings->showSheet(evening.standingsSheet());
    m_matches->showSheet(matches);
    const bool hasMatches = m_matches->rowCount() > 0;
    for (QPushButton* button : {m_newEvening, m_exportStandings, m_exportMatches})
        button->setEnabled(hasMatches);
    m_hint->setText(hasMatches
                        ? "The standings last until the Studio closes. Export them to keep them."
                        : "Host a world that has matches. Each match that a person plays to its end is "
                          "added up here, from every room.");
}

} // namespace kz
