#include "app/studio/balance/balance_workspace.h"

#include "app/studio/balance/exact/odds_page.h"
#include "app/studio/balance/tuning_form.h"
#include "app/studio/common/icons.h"

#include <QtWidgets>

namespace kz {

BalanceWorkspace::BalanceWorkspace(WorldDocument& document, QWidget* parent)
    : Workspace("Balance", parent)
    , m_tuning(new Tuning(document, this))
    , m_pages(new QTabWidget)
{
    setWindowIcon(themedIcon("balance"));
    setCentralWidget(m_pages);
    m_pages->addTab(new OddsPage(*m_tuning), "Exact odds");
    addDock("Tuning", new TuningForm(*m_tuning), Qt::LeftDockWidgetArea);
}

void BalanceWorkspace::sizeDocks()
{
    constexpr int formWidth = 330;
    resizeDocks(docks(), {formWidth}, Qt::Horizontal);
}

} // namespace kz
