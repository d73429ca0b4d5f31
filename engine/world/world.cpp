#include "engine/world/geometry.h"
