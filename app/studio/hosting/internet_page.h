#pragma once

#include <QScrollArea>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace kz {

class HostedGame;
class NewsLine;
class NumberField;

/// How the game is reached from beyond its own network. It remembers what is typed, but never that the router
/// or the Lobby is to be asked.
class InternetPage : public QScrollArea {
    Q_OBJECT

public:
    explicit InternetPage(HostedGame& game, QWidget* parent = nullptr);

private:
    void addAddressRows(QFormLayout* form);
    void addLobbyRows(QFormLayout* form);
    void addProxyRows(QFormLayout* form);
    void applyPublicAddress();
    void applyLobby();
    void applyProxies();
    void showRouter();
    void showLobby();
    void showProxies();

    HostedGame& m_game;
    QCheckBox* m_open;
    NewsLine* m_routerNews;
    QLineEdit* m_address;
    QLabel* m_addressComplaint;
    QLineEdit* m_lobby;
    NumberField* m_gameNumber;
    QLineEdit* m_region;
    QCheckBox* m_listed;
    NewsLine* m_lobbyNews;
    QLineEdit* m_proxies;
    QPushButton* m_applyProxies;
    QLabel* m_proxyComplaint;
};

} // namespace kz
