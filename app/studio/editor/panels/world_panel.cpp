#include "app/studio/editor/panels/world_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/parameter_row.h"

#include <QFormLayout>
#include <QLineEdit>

namespace kz {

WorldPanel::WorldPanel(EditSession& session)
{
    QLineEdit* field = nameField("World name");
    field->setText(session.world().name);
    QFormLayout* form = compactForm(this);
    form->addRow("Name", field);
    for (const Parameter& parameter : parametersOf(ParameterGroup::Rules))
        form->addRow(new ParameterRow(session.document(), parameter));

    connect(field, &QLineEdit::editingFinished, this, [field, &session] {
        if (!field->isModified())
            return;
        const QString name = field->text().simplified();
        field->setText(session.world().name);
        if (const auto fault = nameFault(session.world(), NameKind::World, name))
            emit session.refused(*fault);
        else
            session.document().edit("Rename world", [&](World& world) { world.name = name; });
    });
    connect(&session, &EditSession::changed, this, [field, &session] {
        if (!field->isModified() && field->text() != session.world().name)
            field->setText(session.world().name);
    });
}

} // namespace kz
