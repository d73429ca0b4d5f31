#pragma once

#include "engine/record/footage.h"

#include <QFile>

namespace kz::record {

inline constexpr QStringView fileSuffix = u"kzrec";

/// A .kzrec file, open for reading. Whatever is sound in it plays; only its index is kept in memory.
class Recording : public Footage {
public:
    /// Null, with the cause in `error`, if not one frame can be found.
    static std::unique_ptr<Recording> open(const QString& path, QString& error);
    /// By its first bytes or its name.
    static bool isOne(const QString& path);

    QString path() const { return m_file.fileName(); }
    /// False if its writer was killed, ran out of disk, or is still at work.
    bool wasClosed() const { return m_closed; }
    /// In words, the first place where the file is damaged rather than merely cut short. Empty if none is.
    const QString& damage() const { return m_damage; }

    Columns load(size_t chapter, Detail detail) const override;

private:
    struct Extent {
        qint64 offset = 0;
        qint64 size = 0;
    };

    QString checkHeader() const;
    void scan();
    bool admit(BlockSummary block, Extent extent, bool afterGap);
    void noteDamage(qint64 offset);
    qint64 findBlock(qint64 from) const;
    QByteArray read(qint64 offset, qint64 size) const;

    mutable QFile m_file;
    std::vector<Extent> m_extents;
    bool m_closed = false;
    QString m_damage;
};

} // namespace kz::record
