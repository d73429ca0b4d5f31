#pragma once

#include <QMenu>

namespace kz {

/// A menu of the files last opened or saved, shared by every Studio of this user.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    /// Newest first.
    static QStringList paths();
    /// That of the newest, or else the user's home.
    static QString lastFolder();
    static void add(const QString& path);
    static void remove(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void fill();
};

} // namespace kz
