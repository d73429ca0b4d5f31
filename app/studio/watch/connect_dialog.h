#pragma once

#include "netclient/host_finder.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace kz {

/// Asks which game to watch: a typed address, a recent one, or a host found on the local network. It sends
/// nothing until Search is pressed.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    struct Choice {
        Address address;
        bool classic = false; ///< An original server, to be polled.
    };

    /// The latest first.
    static std::vector<Choice> recent();
    static void remember(const Choice& choice);

    explicit ConnectDialog(QWidget* parent, HostFinder::Scope scope = HostFinder::localNetworks());

    /// `nullopt` while the address is not valid.
    std::optional<Choice> choice() const;

private:
    void layOut();
    void pick(const QTreeWidgetItem* row);
    void search();
    void check();

    HostFinder::Scope m_scope;
    HostFinder m_finder;
    QLineEdit* m_address;
    QCheckBox* m_classic;
    QLabel* m_hint;
    QTreeWidget* m_games;
    QPushButton* m_search;
    QLabel* m_searchResult;
    QPushButton* m_watch = nullptr;
    int m_foundRows = 0; ///< They come before the recent ones.
};

} // namespace kz
