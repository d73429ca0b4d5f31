#include "app/studio/hosting/guests_dialog.h"

#include "app/studio/hosting/guests_page.h"
#include "app/studio/hosting/hosting_bar.h"
#include "app/studio/hosting/ranking_page.h"
#include "app/studio/widgets/actions.h"
#include "engine/host/scores/score_keeper.h"

#include <QtWidgets>

namespace kz {

void addGuestsDialog(HostingBar& bar, HostedGame& game)
{
    auto* dialog = new QDialog(&bar);
    dialog->setObjectName("guests.dialog");
    dialog->setWindowTitle("Guests and Ranking");
    dialog->resize(720, 460);
    auto* tabs = new QTabWidget;
    tabs->addTab(new GuestsPage(game), "&Guests");
    tabs->addTab(new RankingPage(defaultDataFolder()), "&Ranking");
    // A default button would take the Enter that sends an announcement.
    auto* close = new QPushButton("Close");
    close->setAutoDefault(false);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(tabs);
    column->addWidget(close, 0, Qt::AlignRight);

    const auto opener = [dialog, tabs](int tab) {
        return [dialog, tabs, tab] {
            tabs->setCurrentIndex(tab);
            dialog->show();
            dialog->raise();
            dialog->activateWindow();
        };
    };
    bar.addButton(makeAction(&bar,
                             {"host.guests", "&Guests…", "",
                              "Kick, ban, announce, cap the players and refuse spectators.", "guests"},
                             opener(0)));
    bar.menu()->addAction(
        makeAction(&bar, {"host.ranking", "Ran&king…", "", "The scores that last from one game to the next."},
                   opener(1)));
}

} // namespace kz
