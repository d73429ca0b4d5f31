#include "netclient/room_list.h"

namespace kz {

RoomList::RoomList(QObject* parent) : QObject(parent)
{
    m_again.setInterval(std::chrono::seconds(2));
    connect(&m_again, &QTimer::timeout, this, &RoomList::ask);
    connect(&m_link, &Link::connected, this, [this] {
        m_frames.clear();
        ask();
    });
    connect(&m_link, &Link::received, this, &RoomList::take);
    connect(&m_link, &Link::lost, this, [this] { show({}); });
}

void RoomList::open(const Address& address)
{
    close();
    m_link.open(address);
}

void RoomList::close()
{
    m_again.stop();
    m_link.close();
    show({});
}

void RoomList::ask()
{
    m_again.start();
    const stream::Hello hello{.role = stream::ClientRole::Visitor, .extras = {stream::Utf8}};
    m_link.send('\0' + toFrame(encode(hello)));
}

void RoomList::take(const QByteArray& bytes)
{
    m_frames.append(bytes);
    while (const auto frame = m_frames.next()) {
        const auto greeting = stream::decodeGreeting(fromFrame(*frame).value_or(QByteArray()));
        if (!greeting)
            continue;
        const auto* room = std::get_if<stream::ListedRoom>(&*greeting);
        if (room == nullptr)
            return close();
        m_arriving.resize(room->index);
        m_arriving.push_back(*room);
        if (m_arriving.size() == room->roomCount)
            show(m_arriving);
    }
}

void RoomList::show(std::vector<stream::ListedRoom> rooms)
{
    if (rooms == m_rooms)
        return;
    m_rooms = std::move(rooms);
    emit changed();
}

} // namespace kz
