#pragma once

#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/hosting_bar.h"
#include "app/studio/watch/map/live_map.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/widgets/banner.h"
#include "tests/support/arena.h"
#include "tests/support/raw_client.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

namespace kz::test {

/// The hosting bar over a Watch workspace, on free ports and with no bots.
struct WatchRig {
    explicit WatchRig(World world) : document(std::move(world)), hosted(document)
    {
        QSettings().setValue("hosting/game-port", 0);
        for (const char* kind : {"short", "http", "tnfs"})
            QSettings().setValue(QString("hosting/%1-port").arg(kind), "off");
        hosted.setBots(0);
        auto* column = new QVBoxLayout(&window);
        column->addWidget(bar);
        column->addWidget(banner);
        column->addWidget(watch, 1);
        QObject::connect(bar, &HostingBar::playerLinkChanged, &watch->player(), &LocalPlayer::setLink);
        window.resize(1366, 768);
        window.show();
        if (!QTest::qWaitForWindowActive(&window, patienceMs))
            qFatal("The window did not open");
        map->setFocus();
    }

    template <typename Widget>
    Widget* find(const char* name) const
    {
        return window.findChild<Widget*>(name);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(map, key, modifiers);
    }
    quint16 port() const { return hosted.address().port; }

    std::optional<EntityId> entity(const QString& name) const
    {
        const std::vector<Body>& bodies = model.view().bodies;
        const auto found = std::ranges::find(bodies, name, &Body::name);
        return found != bodies.end() ? std::optional<EntityId>(found - bodies.begin()) : std::nullopt;
    }

    const Body* body(const QString& name) const { return model.body(entity(name)); }

    const ClientInfo* client(const QString& name) const
    {
        const auto found = std::ranges::find(model.view().clients, name, &ClientInfo::name);
        return found != model.view().clients.end() ? &*found : nullptr;
    }

    WorldDocument document;
    HostedGame hosted;
    QWidget window;
    Banner* banner = new Banner;
    HostingBar* bar = new HostingBar(hosted, banner);
    WatchWorkspace* watch = new WatchWorkspace(hosted);
    GameModel& model = watch->model();
    LiveMap* map = watch->findChild<LiveMap*>();
};

inline QStringList columnOf(const QAbstractItemView* table, int column)
{
    QStringList cells;
    for (int row = 0; row < table->model()->rowCount(); ++row)
        cells << table->model()->index(row, column).data().toString();
    return cells;
}

inline void clickRow(const QAbstractItemView* table, int row)
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, 1)).center());
}

} // namespace kz::test
