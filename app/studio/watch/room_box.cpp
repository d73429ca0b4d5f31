#include "app/studio/watch/room_box.h"

#include "app/studio/watch/model/live_source.h"
#include "engine/host/host_options.h"
#include "engine/wire/names.h"

#include <QtWidgets>

namespace kz {

RoomBox::RoomBox(const LiveSource& live, QWidget* parent) : QComboBox(parent), m_live(live)
{
    setObjectName("watch.room");
    setAccessibleName("Room");
    setToolTip("The room that you are watching. Open the list to see who is playing in the others.");
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    setMaxVisibleItems(20);
    connect(&live, &LiveSource::roomsChanged, this, &RoomBox::list);
    connect(this, &QComboBox::activated, this, [this](int index) {
        if (index != m_live.roomIndex())
            emit chosen(itemData(index).toString());
    });
}

void RoomBox::list()
{
    const std::vector<stream::ListedRoom>& rooms = m_live.rooms();
    const int listed = static_cast<int>(rooms.size());
    model()->removeRows(listed, count() - listed);
    for (int index = 0; index < listed; ++index) {
        const stream::ListedRoom& room = rooms[index];
        const RoomSummary summary{plainText(QString::fromUtf8(room.name)),
                                  plainText(QString::fromUtf8(room.world)),
                                  room.players,
                                  room.bots,
                                  room.maxPlayers,
                                  room.phase < phaseNames.size() ? static_cast<Phase>(room.phase)
                                                                 : Phase::Endless};
        if (index == count())
            addItem({});
        setItemText(index, summary.name + " — " + summary.text());
        setItemData(index, summary.name);
    }
    setCurrentIndex(m_live.roomIndex().value_or(-1));
}

void RoomBox::turn(int step)
{
    if (count() > 0)
        emit chosen(
            itemData(currentIndex() < 0 ? 0 : (currentIndex() + step + count()) % count()).toString());
}

void RoomBox::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 3 * fontMetrics().height());
    QComboBox::showPopup();
}

void RoomBox::paintEvent(QPaintEvent*)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    option.currentText = currentIndex() < 0 ? "Room" : currentData().toString();
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace kz
