/* What the readers of aerospace families share. */
#pragma once

#include "reading.h"

/* Tonnage, thrust, fuel, heat sinks, structure, and the year of its class. */
void aero_read_frame(BlkReading *reading);
/* Makes COUNT locations, and gives the armoured ones their points. */
void aero_read_locations(BlkReading *reading, int count);
/* Mounts the item in a slot of LOCATION, and returns the mount. */
int aero_mount_item(BlkReading *reading, const BlkItem *item, int location);

/* Reads a large craft's equipment block, and gathers its weapons and rounds into bays. */
void aero_read_bays(BlkReading *reading, const char *location_name, int location);
