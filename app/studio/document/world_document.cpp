#include "app/studio/document/world_document.h"

#include "app/studio/document/world_patch.h"

#include <QUndoStack>

namespace kz {
namespace {

/// A field hands over what was typed in it when it is hidden, as it is once its part has been deleted.
bool hasPart(const World& world, const Parameter& parameter, int part)
{
    return part >= 0 && part < countOf(world, parameter.group);
}

/// "Change Hunter bonus".
QString stepNameOf(const World& world, const Parameter& parameter, int part)
{
    QString owner = nameOf(world, parameter.group, part);
    if (parameter.group == ParameterGroup::Player || parameter.group == ParameterGroup::Spawn)
        owner = infoOf(parameter.group).key;
    return "Change " + (owner.isEmpty() ? owner : owner + ' ') + QString(parameter.label).toLower();
}

} // namespace

/// Holds one patch: the way back while it is done, and the way forward while it is undone.
class WorldDocument::Command : public QUndoCommand {
public:
    Command(WorldDocument& document, const QString& name, World after)
        : QUndoCommand(name)
        , m_document(document)
        , m_stepNumber(document.m_stepNumber)
        , m_firstResult(std::make_shared<const World>(std::move(after)))
        , m_patch(*m_firstResult, document.world())
    {}

    int id() const override { return 0; }

    void redo() override
    {
        if (m_firstResult)
            m_document.m_world = std::exchange(m_firstResult, nullptr);
        else
            applyAndReverse();
    }

    void undo() override
    {
        m_document.endStep();
        applyAndReverse();
    }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = dynamic_cast<const Command*>(command);
        if (!next || next->m_stepNumber != m_stepNumber)
            return false;
        const World& after = m_document.world();
        World before = m_patch.appliedTo(next->m_patch.appliedTo(after));
        setObsolete(before == after);
        m_patch = WorldPatch(after, std::move(before));
        return true;
    }

private:
    void applyAndReverse()
    {
        const SharedWorld left = m_document.m_world;
        m_document.m_world = std::make_shared<const World>(m_patch.appliedTo(*left));
        m_patch = WorldPatch(m_document.world(), *left);
    }

    WorldDocument& m_document;
    uint64_t m_stepNumber;
    SharedWorld m_firstResult; ///< Only until the stack's first redo(), which it makes on push().
    WorldPatch<World> m_patch;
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
    m_stack->push(new Command(*this, name, std::move(after)));
}

void WorldDocument::setParameter(const Parameter& parameter, int part, int value, Step step)
{
    if (!hasPart(*m_world, parameter, part))
        return;
    const QString name = stepNameOf(*m_world, parameter, part);
    const int allowed = std::clamp(parameter.odd ? value | 1 : value, parameter.minimum, parameter.maximum);

    const auto change = [&](World& edited) {
        // The two ends of a range push each other along, and spring back within one drag.
        if (parameter.element) {
            const Parameter* other =
                findParameter(parameter.group, QString(parameter.key), 1 - *parameter.element);
            const bool continues = step == Step::Continue && m_stepStart && m_stepName == name;
            const int end = other->get(continues ? *m_stepStart : edited, part);
            other->set(edited, part,
                       *parameter.element == 0 ? std::max(end, allowed) : std::min(end, allowed));
        }
        parameter.set(edited, part, allowed);
    };
    edit(name, change, step);
}

void WorldDocument::setValue(const Parameter& parameter, int part, const ParameterValue& value)
{
    if (!hasPart(*m_world, parameter, part))
        return;
    edit(stepNameOf(*m_world, parameter, part),
         [&](World& edited) { parameter.setValue(edited, part, value); });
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
