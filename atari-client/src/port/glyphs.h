/* Screen codes of our own characters, in the order of charset.cmake. */
#ifndef GLYPHS_H
#define GLYPHS_H

/* These are the same in text and on the playfield. */
enum {
    GlyphFloor = 64, /* and the other terrains and the portal, in the protocol's order */
    GlyphYou = 70,
    GlyphPlayer, /* and the other figures, in the protocol's order */
    GlyphGoblin,
    GlyphHunter,
    GlyphKnight,
    GlyphSkeleton,
    GlyphStatue,
    GlyphRabbit,
    GlyphBat,
    GlyphSpider,
    GlyphGhost,
    GlyphSlime,
    GlyphSnake,
    GlyphSpark,
    GlyphGrave,
    GlyphsInCommon
};

/* In text, which also has small letters. */
enum {
    GlyphBlock = GlyphsInCommon,
    GlyphFull,
    GlyphEmpty,
    GlyphRule,
    GlyphCaret,
    GlyphLeft,
    GlyphRight,
    GlyphHeart,
    GlyphStar
};

/* On the playfield, which has only capitals. */
enum {
    GlyphYouFacing = GlyphsInCommon, /* one for each direction */
    GlyphYouCarrying = GlyphYouFacing + 4,
    GlyphItem, /* and the other items, in the protocol's order */
    GlyphFlag = GlyphItem + 7,
    GlyphCarrier,
    GlyphBomb,
    GlyphHotBomb,
    GlyphShotUpright,
    GlyphShotLevel,
    GlyphDoor,
    GlyphHazard,
    GlyphCrate,
    GlyphGoal,
    GlyphSwitch,
    GlyphCheckpoint,
    GlyphSign,
    GlyphBase,
    GlyphTrail,
    GlyphFlame,
    GlyphFirstBadge, /* The rest are for `drawBadge`. */
    Badges = 128 - GlyphFirstBadge
};

/* Added to a code, it turns blue into red, and text into inverse video. */
#define RED 0x80
#define INVERSE 0x80

#endif
