#pragma once

#include "engine/host/server/admission/subnet.h"

#include <QObject>

#include <memory>

namespace kz {

class FileWatch;

/// The banned addresses. Given a folder they are those in its bans.txt, which the user and other hosts may
/// change at any time.
class BanList : public QObject {
    Q_OBJECT

public:
    explicit BanList(const QString& folder);
    ~BanList() override;

    /// Reads the file, and follows it from now on.
    void start();
    const std::vector<Subnet>& all() const { return m_subnets; }
    bool covers(const QHostAddress& address) const;
    void add(const Subnet& subnet);
    /// False if it was not listed.
    bool remove(const Subnet& subnet);

signals:
    void changed();
    void failed(const QString& message);

private:
    /// False if there is a file, and it cannot be read.
    bool read();
    void parse();
    void edit(const std::function<void()>& change);

    QString m_path;
    QStringList m_lines;
    std::vector<Subnet> m_subnets;
    std::unique_ptr<FileWatch> m_watch;
};

} // namespace kz
