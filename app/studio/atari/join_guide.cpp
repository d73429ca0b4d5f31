#include "app/studio/atari/join_guide.h"

#include "engine/host/protocols/tnfs/tnfs_server.h"
#include "engine/wire/classic/messages.h"

namespace kz {
namespace {

QString bold(const QString& text)
{
    return "<b>" + text.toHtmlEscaped() + "</b>";
}

QString linkTo(const QString& page)
{
    return QString("<a href='%1'>%1</a>").arg(page.toHtmlEscaped());
}

QString section(const char* heading, const QString& body)
{
    return QString("<h4 style='margin-top:10px; margin-bottom:2px'>%1</h4><div>%2</div>").arg(heading, body);
}

QString atariSteps(const JoinTarget& target)
{
    if (target.address.tnfsPort != defaultTnfsPort) {
        return QString(
                   "A FujiNet boots only from UDP port %1, which this game does not have: it is turned off, "
                   "moved or held by another program. Export the client instead, and copy it to the "
                   "FujiNet's SD card or to any TNFS server.")
            .arg(defaultTnfsPort);
    }
    return QString(
               "<ol style='margin-top:0; margin-bottom:2px; -qt-list-indent:0; margin-left:22px'>"
               "<li>In FujiNet's CONFIG, go to an empty host slot, press E, type %1 and press RETURN.</li>"
               "<li>Press RETURN on that slot, and again on %2.</li>"
               "<li>Press RETURN twice, for drive 1 and read-only, then OPTION to boot.</li>"
               "<li>Press the joystick's button to join, and again to accept the name.</li></ol>"
               "The file already holds this game's address. It needs an Atari with 48 KB or more.")
        .arg(bold(target.address.host), bold(tnfs::fileNameFor(target.room)));
}

QString emulatorSteps(const QString& game)
{
    return QString(
               "On this computer, tick the box below and start %1 (version 6 or later). On another, first "
               "run %2 there.")
        .arg(bold("atari800 -netsio -no-kbdjoy1"), bold("killzone atari netsio --server " + game));
}

QString stockClients(const QString& address, quint16 gamePort, quint16 shortPort)
{
    const auto at = [&address](quint16 port) { return bold(address + ':' + QString::number(port)); };
    return QString(
               "These have their host compiled in. Build 1.3 for %1%2; one labelled 1.2 that dials the "
               "game's port needs Host &gt; Serve Old Clients Too. They show no walls, water, cover, "
               "sanctuaries or portals, though all of those apply; no health; only %3 others, and every mob "
               "as a goblin or a hunter; and a larger level one 40×20 page at a time.")
        .arg(at(gamePort), shortPort != 0 ? ", or 1.2 for " + at(shortPort) : QString(),
             QString::number(classic::drawnEntities));
}

QString roomTable(const PublicAddress& address, const QStringList& rooms)
{
    QString rows;
    for (const QString& room : rooms) {
        const QString page = address.page(room);
        rows += QString("<tr><td>%1&nbsp;&nbsp;</td><td>%2</td></tr>")
                    .arg(bold(address.game(room)), page.isEmpty() ? QString() : linkTo(page));
    }
    return "<table cellspacing='0'>" + rows + "</table>";
}

} // namespace

QString joinGuide(const JoinTarget& target, const std::vector<Listener>& listeners, const QStringList& rooms)
{
    const PublicAddress& address = target.address;
    QString guide = section("An Atari with a FujiNet", atariSteps(target));
    if (const QString page = address.page(target.room); !page.isEmpty())
        guide += section("A browser, or a phone", "Open " + linkTo(page) + " to play or watch.");
    if (rooms.size() > 1)
        guide += section("Each room's address", roomTable(address, rooms));
    guide += section("An Atari emulator", emulatorSteps(address.game(target.room)));
    guide += section("Another Studio", "Watch " + bold(address.game(target.room)) + ", and join from there.");
    guide +=
        section("The original KillZone clients",
                stockClients(address.host, address.gamePort, target.shortPort) +
                    (rooms.size() > 1 ? " They always play in " + bold(rooms.first()) + '.' : QString()));

    return guide +
           section("If nobody gets through", "Let these through the firewall: " + portsText(listeners) + '.');
}

} // namespace kz
