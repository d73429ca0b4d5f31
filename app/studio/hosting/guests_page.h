#pragma once

#include "engine/host/host_options.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLayout;
class QLineEdit;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace kz {

class HostedGame;
struct Subnet;
class NumberField;

/// Who is connected to the hosted game, and the host's say in that.
class GuestsPage : public QWidget {
    Q_OBJECT

public:
    explicit GuestsPage(HostedGame& game, QWidget* parent = nullptr);

private:
    QLayout* makeGuestColumn();
    QLayout* makeRuleColumn();
    std::vector<Guest> selectedGuests() const;
    void kickSelected();
    void banSelected();
    /// Asks first if that would also remove guests who are not among `meant`.
    bool ban(const std::vector<Subnet>& subnets, const std::vector<Guest>& meant);
    void banTyped();
    void unbanSelected();
    void announce();
    void applyRules();
    void refresh();
    void showGuests();
    void enableButtons();

    HostedGame& m_game;
    std::vector<Guest> m_guests;
    QTreeWidget* m_list;
    QLabel* m_hint;
    QPushButton* m_kick;
    QPushButton* m_ban;
    QLineEdit* m_announcement;
    NumberField* m_cap;
    QCheckBox* m_spectators;
    QListWidget* m_bans;
    QLineEdit* m_typedBan;
    QPushButton* m_addBan;
    QPushButton* m_unban;
};

/// Asks first if people from outside the Studio are in the game. `deed` labels the button that ends it.
bool mayDropGuests(HostedGame& game, QWidget* asker, const QString& deed);
/// The same, before a change that restarts the game.
bool mayRestart(HostedGame& game, QWidget* asker);

} // namespace kz
