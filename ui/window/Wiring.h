#pragma once

/// Each gives one feature its actions, docks and connections.
namespace coil {

class Desktop;

void wirePlay(Desktop& desktop);
void wireEditor(Desktop& desktop);
/// Last, because it lists the docks.
void wireView(Desktop& desktop);

} // namespace coil
