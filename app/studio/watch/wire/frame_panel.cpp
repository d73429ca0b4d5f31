#include "app/studio/watch/wire/frame_panel.h"

#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/panels/tables.h"
#include "app/studio/watch/wire/units.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

/// A spectator's keyframe of a large world has a hundred thousand.
constexpr size_t mostFields = 3000;
constexpr qsizetype mostBytesOfField = 512;

} // namespace

FramePanel::FramePanel(const GameModel& model, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_halves(new QSplitter)
    , m_top(new QHBoxLayout)
    , m_heading(new QLabel)
    , m_hex(new QPlainTextEdit)
    , m_table(makeTable("watch.fields", "Fields of the frame"))
    , m_fields(new QStandardItemModel(0, 4, this))
{
    m_heading->setObjectName("watch.frame-heading");
    m_heading->setTextFormat(Qt::PlainText);
    m_heading->setWordWrap(true);
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hex->setObjectName("watch.hex");
    m_hex->setAccessibleName("The frame in hex");
    m_hex->setReadOnly(true);
    m_hex->setUndoRedoEnabled(false);
    m_hex->setFrameShape(QFrame::NoFrame);
    m_hex->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_hex->setMinimumHeight(40);
    m_fields->setHorizontalHeaderLabels({"Field", "Value", "Bytes", "Carries"});
    m_table->setModel(m_fields);
    m_table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    sizeColumn(m_table, 0, "a long field name");
    sizeColumn(m_table, 2, "9");
    sizeColumn(m_table, 3, "entities…");

    m_top->setContentsMargins(8, 0, 4, 3);
    m_top->addWidget(m_heading, 1);
    auto* bytes = new QWidget;
    auto* column = new QVBoxLayout(bytes);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_top);
    column->addWidget(m_hex, 1);
    m_halves->addWidget(bytes);
    m_halves->addWidget(m_table);
    m_halves->setSizes({2000, 3000});
    setLayout(new QHBoxLayout);
    layout()->setContentsMargins({});
    layout()->addWidget(m_halves);
    const auto invite = [this] { clear("Click a frame in the wire inspector to see its bytes."); };
    invite();
    connect(&model, &GameModel::changed, this, [invite](Continuity continuity) {
        if (continuity == Continuity::NewGame)
            invite();
    });

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { highlight(index.row()); });
    connect(m_hex, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        const auto field = std::ranges::lower_bound(m_places, m_hex->textCursor().position(), {},
                                                    &std::pair<int, int>::second);
        if (field != m_places.end() && m_hex->hasFocus())
            m_table->selectRow(static_cast<int>(field - m_places.begin()));
    });
}

/// Beside the map it is given what it asks for, and must leave the map its bar.
QSize FramePanel::sizeHint() const
{
    return QWidget::sizeHint().boundedTo({window()->width() * 2 / 5, window()->height() / 3});
}

void FramePanel::resizeEvent(QResizeEvent*)
{
    m_halves->setOrientation(width() < height() * 3 / 2 ? Qt::Vertical : Qt::Horizontal);
}

void FramePanel::addButton(QAction* action)
{
    m_top->addWidget(buttonFor(action));
}

void FramePanel::clear(const QString& heading)
{
    m_heading->setText(heading);
    m_places.clear();
    m_fields->setRowCount(0);
    m_hex->clear();
    m_hex->setExtraSelections({});
    m_hex->setPlaceholderText({});
}

void FramePanel::showFrame(Tick tick, const TrafficHistory::Sample& sample)
{
    clear(m_model.traffic().clients().at(sample.client).info.name +
          QString(" at tick %1: received %2 B, sent %3 B")
              .arg(tick)
              .arg(sample.of(Flow::ToClient))
              .arg(sample.of(Flow::ToHost)));
    for (const Flow flow : {Flow::ToClient, Flow::ToHost}) {
        if (m_model.tap())
            std::ranges::for_each(m_model.tap()->messagesIn(sample.span(flow)),
                                  [&](const WireTap::Message& message) { addMessage(flow, message); });
    }
    if (m_places.size() >= mostFields)
        m_hex->appendPlainText(QString("Only the first %1 fields are shown.").arg(mostFields));
    m_hex->moveCursor(QTextCursor::Start);
    m_hex->setPlaceholderText(
        !m_model.tap()
            ? "The bytes themselves are kept only for the first room of a game that is hosted here."
        : sample.of(Flow::ToClient) > 0 || sample.of(Flow::ToHost) > 0
            ? "These bytes are no longer held."
            : "Nothing crossed the wire in this frame.");
}

void FramePanel::addMessage(Flow flow, const WireTap::Message& message)
{
    if (m_places.size() >= mostFields)
        return;
    const Theme& theme = currentTheme();
    const QString arrow = flow == Flow::ToClient ? "↓ " : "↑ ";
    QTextCursor cursor(m_hex->document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    QTextCharFormat quiet;
    quiet.setForeground(theme.mutedText);
    cursor.insertText(QString(m_places.empty() ? "" : "\n") + arrow +
                          (flow == Flow::ToClient ? "to" : "from") +
                          QString(" the client, %1 B\n").arg(message.bytes.size()),
                      quiet);
    for (const Field& field : dissect(message.protocol, flow, message.bytes)) {
        if (m_places.size() >= mostFields)
            break;
        QString hex = QString::fromLatin1(
            message.bytes.mid(field.offset, std::min(field.length, mostBytesOfField)).toHex(' '));
        // A damaged Hello still holds most of its token.
        if (field.name == "token" || (field.name == "damaged" && flow == Flow::ToHost && field.length > 16))
            hex.replace(QRegularExpression("\\w"), "•");
        QTextCharFormat format;
        format.setForeground(blended(colourOf(field.cargo), theme.text, 0.25));
        format.setBackground(withAlpha(colourOf(field.cargo), 40));
        const int start = cursor.position();
        cursor.insertText(hex + (field.length > mostBytesOfField ? " …" : ""), format);
        m_places.emplace_back(start, cursor.position());
        cursor.insertText(" ", quiet);

        const QList row{new QStandardItem(arrow + field.name), new QStandardItem(field.value),
                        new QStandardItem(QString::number(field.length)),
                        new QStandardItem(cargoNames[static_cast<size_t>(field.cargo)])};
        row[1]->setToolTip(plainToolTip(field.value));
        row[3]->setForeground(colourOf(field.cargo));
        m_fields->appendRow(row);
    }
    cursor.endEditBlock();
}

void FramePanel::highlight(int row)
{
    if (row < 0 || row >= std::ssize(m_places))
        return;
    QTextEdit::ExtraSelection mark{QTextCursor(m_hex->document()), {}};
    mark.cursor.setPosition(m_places[row].first);
    if (!m_hex->hasFocus())
        m_hex->setTextCursor(mark.cursor);
    mark.cursor.setPosition(m_places[row].second, QTextCursor::KeepAnchor);
    mark.format.setBackground(currentTheme().text);
    mark.format.setForeground(currentTheme().surface);
    m_hex->setExtraSelections({mark});
}

} // namespace kz
