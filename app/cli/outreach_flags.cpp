#include "app/cli/outreach_flags.h"

namespace kz::cli {

void addOutreachFlags(Command& command, HostOptions& target)
{
    OutreachOptions& outreach = target.outreach;
    const auto unless = [](bool valid, const char* example, const QString& text) {
        return valid ? QString() : QString("must be like %1, not \"%2\"").arg(example, text);
    };
    command.custom(
        "--public-address", "HOST[:PORT]",
        [&outreach, unless](const QString& text) {
            return unless(outreach.setPublicAddress(text) && !text.isEmpty(),
                          "club.example or 203.0.113.7:6809", text);
        },
        "Where players outside reach the game. It goes into the Atari's file, the page and the Lobby");
    command.flag("--map-ports", outreach.mapsPorts,
                 "Ask the router to forward the ports, by UPnP or NAT-PMP");
    command.repeated(
        "--trust-proxy", "ADDR",
        [&target, unless](const QString& text) {
            target.trustedProxies << QHostAddress(text == "localhost" ? QString("127.0.0.1") : text);
            return unless(!target.trustedProxies.last().isNull(), "127.0.0.1", text);
        },
        "Believe this proxy's word for who is calling: X-Forwarded-For, or the PROXY protocol");
    command.custom(
        "--lobby", "URL",
        [&outreach, unless](const QString& text) {
            return unless(outreach.setLobby(text), "https://lobby.example", text);
        },
        "List each room in this FujiNet Lobby while it runs");
    command.number("--lobby-appkey", outreach.lobbyAppKey, 1, UINT8_MAX, "The game's number in that Lobby");
    command.custom(
        "--lobby-region", "XX",
        [&outreach, unless](const QString& text) {
            outreach.lobbyRegion = text;
            return unless(!text.isEmpty() && text.toUtf8().size() <= 2, "us", text);
        },
        "Where the Lobby says that the host is. By default, this user's country");
}

} // namespace kz::cli
