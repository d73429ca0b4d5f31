#include "app/studio/document/world_document.h"

#include "app/studio/document/world_patch.h"

#include <QUndoStack>

namespace kz {

class WorldDocument::Command : public QUndoCommand {
public:
    Command(WorldDocument& document, const QString& name, const World& after)
        : QUndoCommand(name)
        , m_document(document)
        , m_stepNumber(document.m_stepNumber)
        , m_forward(document.world(), after)
        , m_back(after, document.world())
    {}

    int id() const override { return 0; }
    void redo() override { apply(m_forward); }

    void undo() override
    {
        m_document.endStep();
        apply(m_back);
    }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = dynamic_cast<const Command*>(command);
        if (!next || next->m_stepNumber != m_stepNumber)
            return false;
        const World& after = m_document.world();
        const World before = m_back.appliedTo(next->m_back.appliedTo(after));
        m_forward = WorldPatch(before, after);
        m_back = WorldPatch(after, before);
        setObsolete(before == after);
        return true;
    }

private:
    void apply(const WorldPatch<World>& patch)
    {
        m_document.m_world = std::make_shared<const World>(patch.appliedTo(m_document.world()));
    }

    WorldDocument& m_document;
    uint64_t m_stepNumber;
    WorldPatch<World> m_forward;
    WorldPatch<World> m_back;
};

WorldDocument::WorldDocument(World initial, QObject* parent)
    : QObject(parent)
    , m_world(std::make_shared<const World>(std::move(initial)))
    , m_announced(m_world)
    , m_stack(std::make_unique<QUndoStack>())
{
    // Announced from here, not from a command, so that a jump over many steps is one change.
    connect(m_stack.get(), &QUndoStack::indexChanged, this, &WorldDocument::announce);
    connect(m_stack.get(), &QUndoStack::cleanChanged, this, &WorldDocument::cleanChanged);
}

WorldDocument::~WorldDocument()
{
    // A QUndoStack signals as it is destroyed.
    m_stack->blockSignals(true);
}

void WorldDocument::edit(const QString& name, const std::function<void(World&)>& change, Step step)
{
    World after = *m_world;
    change(after);
    if (after == *m_world)
        return;
    if (step == Step::Whole || name != m_stepName)
        endStep();
    if (!m_stepStart) {
        ++m_stepNumber;
        m_stepName = name;
        m_stepStart = step == Step::Continue ? m_world : nullptr;
    }
    m_stack->push(new Command(*this, name, after));
}

void WorldDocument::setParameter(const Parameter& parameter, int mob, int value, Step step)
{
    QString name = QString(parameter.label).toLower();
    if (parameter.group == ParameterGroup::Mob)
        name.prepend(m_world->mobs.at(mob).name + ' ');
    else if (parameter.group == ParameterGroup::Player)
        name.prepend("player ");
    const int allowed = std::clamp(parameter.odd ? value | 1 : value, parameter.minimum, parameter.maximum);

    const auto change = [&](World& edited) {
        // The two ends of a range push each other along, and spring back within one drag.
        if (parameter.element) {
            const Parameter* other =
                findParameter(parameter.group, QString(parameter.key), 1 - *parameter.element);
            const bool continues = step == Step::Continue && m_stepStart && m_stepName == "Change " + name;
            const int end = other->get(continues ? *m_stepStart : edited, mob);
            other->set(edited, mob,
                       *parameter.element == 0 ? std::max(end, allowed) : std::min(end, allowed));
        }
        parameter.set(edited, mob, allowed);
    };
    edit("Change " + name, change, step);
}

void WorldDocument::endStep()
{
    m_stepStart.reset();
}

void WorldDocument::cancelStep()
{
    if (const SharedWorld start = m_stepStart)
        edit(
            m_stepName, [&](World& edited) { edited = *start; }, Step::Continue);
    endStep();
}

void WorldDocument::replace(const QString& name, World replacement)
{
    edit(name, [&](World& edited) { edited = std::move(replacement); });
}

void WorldDocument::reset(World replacement)
{
    endStep();
    m_world = std::make_shared<const World>(std::move(replacement));
    m_stack->clear();
    announce();
    emit wasReset();
}

bool WorldDocument::isClean() const
{
    return m_stack->isClean();
}

void WorldDocument::setClean(bool clean)
{
    endStep();
    if (clean)
        m_stack->setClean();
    else
        m_stack->resetClean();
}

void WorldDocument::announce()
{
    if (std::exchange(m_announced, m_world) != m_world)
        emit changed();
}

} // namespace kz
