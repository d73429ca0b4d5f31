#include "app/studio/watch/trial/kit_dialog.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

std::optional<TrialKit> askTrialKit(QWidget* parent, const World& world, const TrialKit& before)
{
    QDialog dialog(parent);
    dialog.setWindowTitle("Play Holding Items");
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setColumnStretch(1, 1);
    std::vector<std::pair<QString, const NumberField*>> fields;
    for (int index = 0; index < std::ssize(world.items); ++index) {
        const ItemType& item = world.items[index];
        if (!canBeInKit(world, item))
            continue;
        auto* icon = new QLabel;
        icon->setPixmap(spriteIcon(appearanceOfItem(world, index)).pixmap(20));
        auto* name = new QLabel(item.name);
        name->setTextFormat(Qt::PlainText);
        auto* count = new NumberField(0, item.carry);
        count->setAccessibleName(item.name);
        count->setToolTip(QString("A player can hold up to %1.").arg(item.carry));
        count->showValue(before.contains(item.name) ? before.at(item.name) : 0);
        const int row = static_cast<int>(fields.size());
        grid->addWidget(icon, row, 0);
        grid->addWidget(name, row, 1);
        grid->addWidget(count, row, 2);
        fields.emplace_back(item.name, count);
    }
    grid->setRowStretch(static_cast<int>(fields.size()), 1);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setWidget(rows);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText("Play");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(hintLabel(fields.empty()
                                    ? "This world has no item that a player can carry."
                                    : "You get these with each life, whenever you play from here."));
    column->addWidget(scroller, 1);
    column->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    TrialKit kit;
    for (const auto& [name, count] : fields) {
        if (count->wholeValue() > 0)
            kit[name] = count->wholeValue();
    }
    return kit;
}

} // namespace kz
