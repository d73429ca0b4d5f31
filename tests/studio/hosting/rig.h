#pragma once

#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/hosting_bar.h"
#include "app/studio/widgets/banner.h"
#include "engine/host/scores/score_keeper.h"
#include "tests/studio/modal.h"
#include "tests/support/arena.h"
#include "tests/support/paths.h"
#include "tests/support/raw_client.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

namespace kz::test {

/// The tests' own settings and scores, which are in a temporary folder.
inline void forgetProfile()
{
    QSettings().clear();
    QDir(defaultDataFolder()).removeRecursively();
}

/// Answers the next file dialog.
inline void whenAskedForFile(const QString& path)
{
    whenModal([path](QWidget* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

/// Presses that button in the next dialog.
inline void whenAskedPress(const QString& answer)
{
    whenModal([answer](QWidget* box) {
        for (QPushButton* button : box->findChildren<QPushButton*>()) {
            if (button->text().remove('&') == answer)
                return QTest::mouseClick(button, Qt::LeftButton);
        }
    });
}

/// The hosting bar in a toolbar, on free ports and with no bots. A second one is the Studio started again.
struct HostingRig {
    explicit HostingRig(World world = arena({"@...", "...."})) : document(std::move(world))
    {
        for (const char* kind : {"game", "http", "tnfs"})
            QSettings().setValue(QString("hosting/%1-port").arg(kind), 0);
        QSettings().setValue("hosting/short-port", "off");
        game.setBots(0);
        toolBar->setMovable(false);
        toolBar->addWidget(bar);
        window.setCentralWidget(banner);
        window.resize(1280, 500);
        window.show();
    }

    quint16 port() const { return game.address().port; }

    template <typename Widget>
    Widget* find(const char* id) const
    {
        return window.findChild<Widget*>(id);
    }

    QString text(const char* id) const { return find<QWidget>(id)->property("text").toString(); }
    void open(const char* page) const { find<QAction>(page)->trigger(); }
    void click(const char* id) const { QTest::mouseClick(find<QWidget>(id), Qt::LeftButton); }
    void tick(const char* id) const { QTest::keyClick(find<QWidget>(id), Qt::Key_Space); }

    bool clickOnceEnabled(const char* id) const
    {
        const bool isEnabled = waitUntil([&] { return find<QWidget>(id)->isEnabled(); });
        click(id);
        return isEnabled;
    }

    void type(const char* id, const QString& typed) const
    {
        QTest::keyClick(find<QWidget>(id), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(find<QWidget>(id), Qt::Key_Delete);
        QTest::keyClicks(find<QWidget>(id), typed);
        QTest::keyClick(find<QWidget>(id), Qt::Key_Return);
    }

    /// From the menu that a button opens.
    void choose(const char* id, const QString& entry) const
    {
        QMenu* menu = find<QPushButton>(id)->menu();
        menu->popup({});
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find(actions, entry, &QAction::text);
        if (found == actions.end() || !find<QWidget>(id)->isEnabled())
            qFatal("%s does not offer %s", id, qPrintable(entry));
        menu->setActiveAction(*found);
        QTest::keyClick(menu, Qt::Key_Return);
    }

    void clickAndAnswer(const char* id, const QString& answer) const
    {
        whenAskedPress(answer);
        click(id);
    }

    QByteArray exported(const char* id) const
    {
        const QTemporaryDir folder;
        whenAskedForFile(folder.filePath("sheet.csv"));
        click(id);
        return readAll(folder.filePath("sheet.csv"));
    }

    QStringList column(const char* id, int index = 0) const
    {
        const QAbstractItemModel* model = find<QAbstractItemView>(id)->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells << model->index(row, index).data().toString();
        return cells;
    }

    void clickRow(const char* id, int row) const
    {
        const auto* view = find<QAbstractItemView>(id);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    /// The body of the host's answer.
    QByteArray get(const QByteArray& route, const QByteArray& headers = {}) const
    {
        RawClient browser(std::ranges::find(game.listeners(), QString("http"), &Listener::kind)->port);
        browser.send("GET " + route + " HTTP/1.0\r\n" + headers + "\r\n");
        const QByteArray answer = browser.read(100'000);
        return answer.mid(answer.indexOf("\r\n\r\n") + 4);
    }

    WorldDocument document;
    HostedGame game{document};
    QMainWindow window;
    QToolBar* toolBar = window.addToolBar("Top");
    Banner* banner = new Banner;
    HostingBar* bar = new HostingBar(game, banner);
};

} // namespace kz::test
