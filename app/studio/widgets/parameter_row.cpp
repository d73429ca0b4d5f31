#include "app/studio/widgets/parameter_row.h"

#include "app/studio/document/world_document.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/number_field.h"
#include "engine/world/shown_unit.h"
#include "engine/world/words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QWheelEvent>

namespace kz {
namespace {

QString placeOf(const Parameter& parameter)
{
    const QString place = infoOf(parameter.group).key + ('.' + QString(parameter.key));
    return parameter.element ? place + '.' + QString::number(*parameter.element) : place;
}

/// Stored units in one notch of the slider: one shown unit, unless that is as coarse as a second.
int notchOf(const Parameter& parameter)
{
    return isMilliseconds(parameter) ? 1 : shownUnit(parameter).scale;
}

NumberField* fieldFor(const Parameter& parameter)
{
    const ShownUnit unit = shownUnit(parameter);
    auto* field =
        new NumberField(unit.shown(parameter.minimum), unit.shown(parameter.maximum), unit.decimals());
    if (!unit.name.isEmpty())
        field->setSuffix(' ' + unit.name);
    return field;
}

/// "No limit", where the help ends "0 is no limit."
QString wordsForZero(const Parameter& parameter)
{
    static const QRegularExpression meaning(R"(; 0 is ([a-z ]+)\.)");
    return capitalised(meaning.match(parameter.help).captured(1));
}

} // namespace

void FormSlider::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

QLabel* formLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance("Shortest pause") + 6);
    label->setWordWrap(true);
    return label;
}

int formFieldWidth(const QWidget& field)
{
    return field.fontMetrics().horizontalAdvance("00000 ms") + 24;
}

std::pair<int, int> usualRange(const Parameter& parameter)
{
    constexpr std::array<std::pair<const char*, int>, 20> byKey{{
        {"steps_per_second", 40},
        {"tick_rate", 100},
        {"wound", 100},
        {"rounds", 15},
        {"points", 50},
        {"kill_points", 50},
        {"lives", 10},
        {"min_players", 16},
        {"seconds", 1200},
        {"carry", 50},
        {"amount", 50},
        {"speed", 40},
        {"breeds.most", 20},
        {"breeds.every_ms", 30'000},
        {"lasts_ms", 60'000},
        {"returns_ms", 60'000},
        {"results_ms", 15'000},
        {"countdown_ms", 10'000},
        {"respawn_ms", 10'000},
        {"protected_ms", 10'000},
    }};
    if (parameter.scale == milli)
        return isShare(parameter) ? std::pair(0, 100) : std::pair(-100, 200);
    int highest = isMilliseconds(parameter) ? 3000 : qstrcmp(parameter.unit, "cells") == 0 ? 40 : 300;
    for (const auto& [key, most] : byKey) {
        if (qstrcmp(key, parameter.key) == 0)
            highest = most;
    }
    return {parameter.minimum, std::min(highest, parameter.maximum)};
}

ParameterRow::ParameterRow(WorldDocument& document, const Parameter& parameter, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_parameter(parameter)
    , m_slider(new FormSlider)
    , m_field(fieldFor(parameter))
{
    setObjectName(placeOf(parameter));
    setToolTip(plainToolTip(parameter.help));
    m_slider->setAccessibleName(parameter.label);
    m_slider->setMinimumWidth(50);
    m_field->setAccessibleName(parameter.label);
    m_field->setFixedWidth(formFieldWidth(*m_field));
    m_field->setSpecialValueText(wordsForZero(parameter));
    const int stride = parameter.odd ? 2 : isMilliseconds(parameter) ? 25 : 1;
    m_field->setSingleStep(shownUnit(parameter).shown(stride * notchOf(parameter)));
    m_slider->setSingleStep(stride);
    m_slider->setPageStep(parameter.odd ? stride : 10 * stride);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(formLabel(parameter.label));
    row->addWidget(m_slider, 1);
    row->addWidget(m_field);

    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        m_document.setParameter(m_parameter, m_part, value * notchOf(m_parameter),
                                m_slider->isSliderDown() ? Step::Continue : Step::Whole);
    });
    connect(m_slider, &QSlider::sliderReleased, this, [this] {
        m_document.endStep();
        refresh();
    });
    connect(m_field, &NumberField::valueChanged, this, [this](double value) {
        m_document.setParameter(m_parameter, m_part, qRound(value * shownUnit(m_parameter).scale));
        refresh();
    });
    connect(&document, &WorldDocument::changed, this, &ParameterRow::refresh);
    refresh();
}

void ParameterRow::setPart(int part)
{
    m_part = part;
    refresh();
}

void ParameterRow::refresh()
{
    const World& world = m_document.world();
    const bool exists = m_part >= 0 && m_part < countOf(world, m_parameter.group);
    setEnabled(exists);
    if (!exists)
        return;
    const int stored = m_parameter.get(world, m_part);
    m_field->showValue(shownUnit(m_parameter).shown(stored));
    if (m_slider->isSliderDown())
        return;
    const QSignalBlocker quiet(m_slider);
    const auto [lowest, highest] = usualRange(m_parameter);
    const int notch = qRound(stored / double(notchOf(m_parameter)));
    m_slider->setRange(std::min(lowest, notch), std::max(highest, notch));
    m_slider->setValue(notch);
}

} // namespace kz
