#include "app/studio/editor/panels/value_fields.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/panels/drops_field.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/parameter_row.h"
#include "app/studio/widgets/text_field.h"
#include "engine/world/references.h"
#include "engine/world/unused_name.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

/// The parameter of the part that a field was last pointed at.
struct Binding {
    EditSession* session;
    const Parameter* parameter;
    std::shared_ptr<int> part = std::make_shared<int>();

    ParameterValue value() const { return parameter->value(session->world(), *part); }
    void set(const ParameterValue& value) const { session->document().setValue(*parameter, *part, value); }
};

struct Control {
    QWidget* widget;
    std::function<void()> refresh;
};

Control flagControl(const Binding& bound)
{
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [bound](bool on) { bound.set(on ? 1 : 0); });
    return {box, [=] { box->setChecked(std::get<int>(bound.value()) != 0); }};
}

Control choiceControl(const Binding& bound)
{
    QComboBox* box = formComboBox({});
    for (const char* choice : bound.parameter->field.choices)
        box->addItem(capitalised(choice));
    QObject::connect(box, &QComboBox::activated, box, [bound](int choice) { bound.set(choice); });
    return {box, [=] { box->setCurrentIndex(std::get<int>(bound.value())); }};
}

void setMark(const Binding& bound, const QString& text)
{
    const QList<uint> letters = text.toUcs4();
    const auto fault = letters.size() == 1 ? markFault(bound.session->world(), *bound.part, letters[0])
                                           : "a mark is one character";
    if (fault)
        emit bound.session->refused(asSentence(*fault));
    else
        bound.set(static_cast<int>(letters[0]));
}

Control textControl(const Binding& bound)
{
    const bool isMark = bound.parameter->kind() == ParameterKind::Mark;
    auto* field =
        new TextField({}, isMark ? 2 : bound.parameter->maximum, [bound, isMark](const QString& text) {
            isMark ? setMark(bound, text) : bound.set(text);
        });
    return {field, [=] { field->showText(bound.parameter->text(bound.value()), *bound.part); }};
}

void armWithNewWeapon(const Binding& bound)
{
    bound.session->document().edit("Add a weapon", [&](World& world) {
        const QString name = unusedName("Weapon", namesOf(world, Referent::Weapon));
        addPart(world, ParameterGroup::Weapon, name);
        bound.parameter->setValue(world, *bound.part, name);
    });
    bound.session->setThing({ThingKind::Weapon, static_cast<int>(bound.session->world().weapons.size()) - 1});
}

Control nameControl(const Binding& bound, Referent referent)
{
    const QLatin1String key(bound.parameter->key);
    const QString none = key == u"becomes"                              ? "Floor"
                         : key == u"team" && bound.parameter->condition ? "Any"
                                                                        : "None";
    QComboBox* box = formComboBox({});
    QObject::connect(box, &QComboBox::activated, box, [bound, box] {
        box->currentData().isValid() ? bound.set(box->currentData().toString()) : armWithNewWeapon(bound);
    });
    const auto refresh = [=] {
        const World& world = bound.session->world();
        QStringList names = namesOf(world, referent);
        if (key == u"becomes")
            names.removeOne("floor");
        const bool offersNew = referent == Referent::Weapon && names.size() < maxWeaponTypes;
        showNames(box, QStringList(QString()) + names, std::get<QString>(bound.value()), none,
                  offersNew ? "New weapon" : "");
    };
    return {box, refresh};
}

Control dropsControl(const Binding& bound)
{
    auto* field = new DropsField([bound](const std::vector<Drop>& drops) { bound.set(drops); });
    return {field, [=] {
                field->showDrops(std::get<std::vector<Drop>>(bound.value()),
                                 namesOf(bound.session->world(), Referent::Item));
            }};
}

Control controlFor(const Binding& bound)
{
    switch (bound.parameter->kind()) {
    case ParameterKind::Flag: return flagControl(bound);
    case ParameterKind::Choice: return choiceControl(bound);
    case ParameterKind::Drops: return dropsControl(bound);
    default: break;
    }
    const auto referent = bound.parameter->referent;
    return referent ? nameControl(bound, *referent) : textControl(bound);
}

} // namespace

ValueField makeField(EditSession& session, const Parameter& parameter)
{
    if (parameter.kind() == ParameterKind::Number) {
        auto* row = new ParameterRow(session.document(), parameter);
        return {row, [row](int part) { row->setPart(part); }};
    }
    const Binding bound{&session, &parameter};
    const Control control = controlFor(bound);
    control.widget->setAccessibleName(parameter.label);
    QWidget* row = labelledRow(parameter.label, control.widget);
    row->setObjectName(infoOf(parameter.group).key + ('.' + QString(parameter.key)));
    row->setToolTip(plainToolTip(parameter.help));
    return {row, [bound, control](int part) {
                *bound.part = part;
                control.refresh();
            }};
}

} // namespace kz
