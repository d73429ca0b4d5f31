#include "engine/host/outreach/lobby_listing.h"

#include "engine/host/host_options.h"
#include "engine/host/protocols/tnfs/tnfs_server.h"
#include "engine/host/public_address.h"
#include "engine/wire/names.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <set>

namespace kz {
namespace {

using namespace std::chrono_literals;

constexpr auto lobbyRefresh = 4min;
constexpr auto lobbyRetry = 30s;
constexpr auto lobbyPatience = 15s;
constexpr auto lobbyPatienceOnStopping = 2s;
constexpr qint64 longestLobbyAnswer = 16 << 10;

QString complaintIn(QNetworkReply& reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 0)
        return reply.isFinished() ? "The Lobby cannot be reached: " + reply.errorString() + '.'
                                  : QString("The Lobby does not answer.");
    const QJsonObject answer = QJsonDocument::fromJson(reply.read(longestLobbyAnswer)).object();
    if (status / 100 == 2 && answer["success"].toBool(true))
        return {};
    QStringList words{answer["message"].toString()};
    for (const auto& error : answer["errors"].toArray())
        words << error.toString();
    words.removeAll(QString());
    return QString("The Lobby refused, with status %1").arg(status) +
           (words.isEmpty() ? "." : ": " + plainText(words.join("; ")).left(500));
}

} // namespace

QJsonObject lobbyRecord(const RoomSummary& room, const QString& toldName, const PublicAddress& address,
                        const OutreachOptions& options)
{
    const int most = std::clamp(room.maxPlayers, 1, UINT8_MAX);
    const QString country = QLocale::territoryToCode(QLocale::system().territory()).toLower();
    QJsonArray clients;
    if (const QString file = address.atariFile(tnfs::fileNameFor(toldName)); !file.isEmpty())
        clients.append(QJsonObject{{"platform", "atari"}, {"url", file}});
    return {{"game", "KillZone"},
            {"appkey", options.lobbyAppKey},
            {"server", room.name},
            {"region", !options.lobbyRegion.isEmpty() ? options.lobbyRegion
                       : country.size() == 2          ? country
                                                      : "us"},
            {"serverurl", "tcp://" + address.game(toldName)},
            {"status", "online"},
            {"maxplayers", most},
            {"curplayers", std::min(most, room.players - room.bots)},
            {"clients", clients}};
}

LobbyListing::LobbyListing(const QUrl& lobby, std::function<void(const OutreachNews&)> report)
    : m_route(lobby.adjusted(QUrl::StripTrailingSlash))
    , m_report(std::move(report))
{
    if (m_route.fileName() != "server")
        m_route.setPath(m_route.path() + (m_route.path() == "/" ? "server" : "/server"));
    m_thread = std::thread(&LobbyListing::keepListed, this);
}

LobbyListing::~LobbyListing()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        m_wake.notify_one();
    }
    m_thread.join();
}

void LobbyListing::list(const std::vector<QJsonObject>& records)
{
    const std::scoped_lock lock(m_mutex);
    m_wanted.clear();
    for (const QJsonObject& record : records)
        m_wanted[record["serverurl"].toString()] = record;
    m_wake.notify_one();
}

void LobbyListing::askAgain()
{
    const std::scoped_lock lock(m_mutex);
    m_asksAgain = true;
    m_wake.notify_one();
}

QString LobbyListing::send(QNetworkAccessManager& network, const Records& records, bool isLast)
{
    QNetworkRequest request(m_route);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    std::vector<std::unique_ptr<QNetworkReply>> replies;
    for (const auto& [address, record] : records) {
        const QJsonDocument body(record.isEmpty() ? QJsonObject{{"serverurl", address}} : record);
        replies.emplace_back(network.sendCustomRequest(request, record.isEmpty() ? "DELETE" : "POST",
                                                       body.toJson(QJsonDocument::Compact)));
        replies.back()->setReadBufferSize(longestLobbyAnswer);
    }
    QDeadlineTimer patience(isLast ? lobbyPatienceOnStopping : lobbyPatience);
    QEventLoop waiting;
    QTimer glance;
    glance.callOnTimeout([&] {
        if (m_stopping && !isLast)
            patience = std::min(patience, QDeadlineTimer(lobbyPatienceOnStopping / 4));
        if (patience.hasExpired() || std::ranges::all_of(replies, &QNetworkReply::isFinished))
            waiting.quit();
    });
    glance.start(20ms);
    waiting.exec();
    for (const auto& reply : replies) {
        if (QString complaint = complaintIn(*reply); !complaint.isEmpty())
            return complaint;
    }
    return {};
}

void LobbyListing::keepListed()
{
    QNetworkAccessManager network;
    Records sent;
    std::set<QString> mayBeListed;
    OutreachNews told;
    auto refreshAt = std::chrono::steady_clock::now() + lobbyRefresh;
    for (bool failed = false, isLast = false; !isLast;) {
        std::unique_lock lock(m_mutex);
        // A Lobby that refuses is not asked again for every player who comes or goes.
        const auto hasWork = [&] { return m_stopping || m_asksAgain || (!failed && m_wanted != sent); };
        const bool isRefresh = !m_wake.wait_until(lock, refreshAt, hasWork) || (m_asksAgain && failed);
        if (std::exchange(m_asksAgain, false))
            told = {};
        isLast = m_stopping;
        const Records before = std::exchange(sent, isLast ? Records() : m_wanted);
        lock.unlock();

        Records news = sent;
        std::erase_if(news, [&](const auto& room) {
            return !isRefresh && before.contains(room.first) && before.at(room.first) == room.second;
        });
        for (const QString& address : mayBeListed) {
            if (!sent.contains(address))
                news[address] = {};
        }
        const QString complaint = send(network, news, isLast);
        failed = !complaint.isEmpty();
        if (!failed)
            mayBeListed.clear();
        for (const auto& [address, record] : sent)
            mayBeListed.insert(address);
        if (failed || isRefresh)
            refreshAt = std::chrono::steady_clock::now() + (failed ? lobbyRetry : lobbyRefresh);
        const OutreachNews outcome{OutreachNews::Lobby, !failed,
                                   failed ? complaint
                                          : QString("Rooms listed in the Lobby: %1.").arg(sent.size())};
        if (std::exchange(told, outcome) != outcome)
            m_toOwner.post([this, outcome] { m_report(outcome); });
    }
}

} // namespace kz
