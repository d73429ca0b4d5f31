#include "app/studio/editor/panels/world_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/editor/panels/part_form.h"
#include "app/studio/widgets/text_field.h"

#include <QVBoxLayout>

namespace kz {

WorldPanel::WorldPanel(EditSession& session)
{
    auto* field = new TextField("World name", maxNameLength, [&session](const QString& name) {
        if (const auto fault = nameFault(name))
            emit session.refused(*fault);
        else
            session.document().edit("Rename world", [&](World& world) { world.name = name; });
    });
    auto* rules = new PartForm(session, ParameterGroup::Rules, PartForm::Folding::ShowAll);
    QVBoxLayout* form = formColumn(this);
    form->addWidget(labelledRow("Name", field));
    form->addWidget(rules);

    const auto refresh = [field, rules, &session] {
        field->showText(session.world().name);
        rules->showPart(0);
    };
    connect(&session, &EditSession::changed, this, refresh);
    refresh();
}

} // namespace kz
