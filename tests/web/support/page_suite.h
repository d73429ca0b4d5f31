#pragma once

#include "tests/web/support/browser.h"
#include "tests/web/support/web_host.h"

#include <QTest>

#define KZ_PAGE_SHOWS(expression) KZ_SHOWS(*m_browser, expression)

namespace kz::test {

/// The base of a suite in which "zoë" uses the page of a running host.
class PageSuite : public QObject {
protected:
    static constexpr QSize upright{360, 740};
    static constexpr QSize sideways{740, 340};

    /// For initTestCase().
    void startBrowser()
    {
        if (Browser::program().isEmpty())
            QSKIP("There is no chromium on the PATH, and KZ_CHROMIUM names none");
        m_browser = std::make_unique<Browser>();
    }

    /// For cleanup(). The page must have thrown nothing, and asked nothing of any other host.
    void leavePage()
    {
        m_browser->value("$('leave').click() ?? localStorage.clear()");
        QCOMPARE(std::exchange(m_browser->errors, {}), QStringList());
        for (const QString& address : std::exchange(m_browser->requests, {}))
            QCOMPARE(QUrl(address).host(), "127.0.0.1");
    }

    void host(const World& world, HostOptions options = {})
    {
        m_host.reset();
        m_host = std::make_unique<WebHost>(world, std::move(options));
        m_host->clock.start(1000 / world.rules.tickRate);
    }

    bool enter(const QString& button, QSize size = {1280, 720}, bool isPhone = false)
    {
        return m_browser->enter(m_host->httpPort(), button, "zoë", size, isPhone);
    }

    Entity zoe() const { return m_host->player("zoë"); }

    static QString isAt(int x, int y)
    {
        return QString("page.game.party.predict()?.x === %1 && page.game.party.predict().y === %2")
            .arg(x)
            .arg(y);
    }

    /// An expression: the element is shown, and its text matches a regular expression.
    static QString reads(const QString& id, const QString& pattern)
    {
        return QString("$('%1').checkVisibility() && /%2/.test($('%1').innerText)").arg(id, pattern);
    }

    /// Picks from a spectator's list.
    void follow(const QString& name)
    {
        const QString option = "[...$('follow').options].find((it) => it.text === 'Follow " + name + "')";
        KZ_PAGE_SHOWS(option);
        m_browser->value("($('follow').value = " + option + ".value, $('follow').onchange())");
    }

    std::unique_ptr<Browser> m_browser;
    std::unique_ptr<WebHost> m_host;
};

} // namespace kz::test
