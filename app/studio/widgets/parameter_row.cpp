#include "app/studio/widgets/parameter_row.h"

#include "app/studio/document/world_document.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/number_field.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QWheelEvent>

namespace kz {
namespace {

QString placeOf(const Parameter& parameter)
{
    constexpr std::array groups{"rules.", "player.", "mob."};
    const QString place = groups[static_cast<size_t>(parameter.group)] + QString(parameter.key);
    return parameter.element ? place + '.' + QString::number(*parameter.element) : place;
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
    const QLatin1String key(parameter.key);
    const QLatin1String unit(parameter.unit);
    if (parameter.scale == milli)
        return {-100, 200};
    int highest = 300;
    if (unit == u"ms")
        highest = 3000;
    else if (unit == u"cells" || key == u"steps_per_second")
        highest = 40;
    else if (key == u"tick_rate" || key == u"wound")
        highest = 100;
    else if (parameter.odd)
        highest = 15;
    return {parameter.minimum, std::min(highest, parameter.maximum)};
}

ParameterRow::ParameterRow(WorldDocument& document, const Parameter& parameter, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_parameter(parameter)
    , m_slider(new FormSlider)
    , m_field(new NumberField(parameter.minimum / double(parameter.scale),
                              parameter.maximum / double(parameter.scale), parameter.scale == milli ? 3 : 0))
{
    setObjectName(placeOf(parameter));
    setToolTip(plainToolTip(parameter.help));
    m_slider->setAccessibleName(parameter.label);
    m_slider->setMinimumWidth(50);
    m_field->setAccessibleName(parameter.label);
    m_field->setFixedWidth(formFieldWidth(*m_field));
    if (*parameter.unit)
        m_field->setSuffix(QString(" ") + parameter.unit);
    const int stride = parameter.odd ? 2 : QLatin1String(parameter.unit) == u"ms" ? 25 : 1;
    m_field->setSingleStep(stride);
    m_slider->setSingleStep(stride);
    m_slider->setPageStep(parameter.odd ? stride : 10 * stride);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(formLabel(parameter.label));
    row->addWidget(m_slider, 1);
    row->addWidget(m_field);

    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        m_document.setParameter(m_parameter, m_mob, value * m_parameter.scale,
                                m_slider->isSliderDown() ? Step::Continue : Step::Whole);
    });
    connect(m_slider, &QSlider::sliderReleased, this, [this] {
        m_document.endStep();
        refresh();
    });
    connect(m_field, &NumberField::valueChanged, this, [this](double value) {
        m_document.setParameter(m_parameter, m_mob, qRound(value * m_parameter.scale));
        refresh();
    });
    connect(&document, &WorldDocument::changed, this, &ParameterRow::refresh);
    refresh();
}

void ParameterRow::setMob(int mob)
{
    m_mob = mob;
    refresh();
}

void ParameterRow::refresh()
{
    const World& world = m_document.world();
    const bool exists =
        m_parameter.group != ParameterGroup::Mob || (m_mob >= 0 && m_mob < std::ssize(world.mobs));
    setEnabled(exists);
    if (!exists)
        return;
    const double value = m_parameter.get(world, m_mob) / double(m_parameter.scale);
    m_field->showValue(value);
    if (m_slider->isSliderDown())
        return;
    const QSignalBlocker quiet(m_slider);
    const auto [lowest, highest] = usualRange(m_parameter);
    m_slider->setRange(std::min(lowest, qRound(value)), std::max(highest, qRound(value)));
    m_slider->setValue(qRound(value));
}

} // namespace kz
