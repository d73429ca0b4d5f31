#pragma once

#include <QByteArrayList>

#include <functional>
#include <map>

namespace kz::tnfs {

inline constexpr const char* fileName = "killzone.xex";

enum class Command : uint8_t {
    Mount = 0x00,
    Unmount = 0x01,
    OpenFolder = 0x10,
    ReadName = 0x11,
    CloseFolder = 0x12,
    MakeFolder = 0x13,
    RemoveFolder = 0x14,
    TellFolder = 0x15,
    SeekFolder = 0x16,
    OpenListing = 0x17,
    ReadListing = 0x18,
    Read = 0x21,
    Write = 0x22,
    Close = 0x23,
    Stat = 0x24,
    Seek = 0x25,
    Remove = 0x26,
    ChangeMode = 0x27,
    Rename = 0x28,
    Open = 0x29,
};

enum class Result : uint8_t {
    Done = 0x00,
    Missing = 0x02,
    BadHandle = 0x06,
    NotAFolder = 0x0C,
    IsAFolder = 0x0D,
    BadArgument = 0x0E,
    TooManyOpen = 0x10,
    ReadOnly = 0x14,
    Unknown = 0x16,
    End = 0x21,
    NotMounted = 0xFF,
};

/// Files of one size, each of which is made when it is read.
struct Folder {
    QByteArrayList names; ///< In lower case, and of at most 31 characters.
    std::function<QByteArray(qsizetype index)> make;
};

/// What one client sees once it has mounted: one read-only folder.
class Mount {
public:
    static constexpr int mostHandles = 16;
    static constexpr int largestRead = 512;

    /// `date` is the files', in seconds since 1970.
    Mount(Folder folder, uint32_t date) : m_folder(std::move(folder)), m_file(m_folder.make(0)), m_date(date)
    {}

    /// A reply from its result byte on.
    QByteArray answer(Command command, QByteArrayView arguments);

private:
    class Exchange;

    struct Handle {
        bool isFolder = false;
        qint64 size = 0; ///< Bytes, or the entries that matched.
        qint64 position = 0;
        QList<uint16_t> files; ///< The one that is open, or the entries.
    };

    Result perform(Command command, Exchange& exchange);
    Result useFile(Command command, Handle& file, Exchange& exchange);
    Result useFolder(Command command, Handle& folder, Exchange& exchange) const;
    Result stat(Exchange& exchange) const;
    Result openFile(Exchange& exchange);
    Result openFolder(const QByteArray& pattern, Exchange& exchange);
    Result open(const Handle& handle, Exchange& exchange);

    QList<uint16_t> filesMatching(const QByteArray& pattern) const;

    Folder m_folder;
    QByteArray m_file; ///< The one last read.
    qsizetype m_fileIndex = 0;
    uint32_t m_date;
    std::map<int, Handle> m_handles;
};

} // namespace kz::tnfs
