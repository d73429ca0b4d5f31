#pragma once

#include "engine/host/host_options.h"
#include "netclient/address.h"
#include "netclient/link_simulator.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QMenu;
class QToolButton;

namespace kz {

class Banner;
class HostedGame;
class LinkDialog;
class ManageDialog;
class NumberField;

/// The controls of the hosted game, for every workspace. As it narrows it gives up words, but no button.
class HostingBar : public QWidget {
    Q_OBJECT

public:
    /// Failures to host are shown in `banner`.
    HostingBar(HostedGame& game, Banner* banner, QWidget* parent = nullptr);

    /// Holds all of the bar's actions.
    QMenu* menu() const { return m_menu; }
    /// Gives an action a button at the right of the bar, and an entry in the menu.
    void addButton(QAction* action);
    /// Starts hosting, as the Host button does.
    void host();
    /// As the Open to the Network button does.
    void openToNetwork();
    /// Whether the Studio may close. The user is asked if that would drop guests or lose the standings.
    bool mayClose();

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    /// The user has asked for a game, and it has started.
    void hosted();
    /// The user wants to watch one of the game's rooms.
    void watchWanted(const kz::Address& room);
    /// The user has finished typing in the bar.
    void keyboardReleased();
    /// The simulated line for the local player.
    void playerLinkChanged(const kz::LinkProfile& profile);
    /// Plain text for the status bar.
    void notice(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addTransport();
    void addBotSkills();
    void addSettings();
    void addReach();
    void showTroubles();
    QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle buttonStyle);
    void offerOtherPorts(const ListenError& error, const HostOptions& tried);
    void applyLink();
    void refresh();
    void showReach();
    void showPlayers();
    void fitToWidth();

    HostedGame& m_game;
    Banner* m_banner;
    QString m_complaint; ///< What this last put in the banner.
    QMenu* m_menu;
    QHBoxLayout* m_row;
    LinkDialog* m_linkDialog;
    ManageDialog* m_manager = nullptr;
    NumberField* m_bots;
    QLabel* m_players;
    QString m_count;              ///< Of the players.
    QString m_remark;             ///< What follows that, if there is room.
    QList<QToolButton*> m_worded; ///< In the order in which they give up their words.
    QToolButton* m_address = nullptr;
    QAction* m_host = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_step = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_link = nullptr;
    QAction* m_network = nullptr;
    QAction* m_internet = nullptr;
};

} // namespace kz
