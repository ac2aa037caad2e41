engine_headers += files(
  '../include/muster/crew.h',
  '../include/muster/force-edit.h',
  '../include/muster/force.h',
  '../include/muster/network.h',
  '../include/muster/unit.h',
)
