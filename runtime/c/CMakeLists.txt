# Users compile the reader with their own toolchains, so it is installed as source.
install(FILES orrery_level.h orrery_level.c DESTINATION share/orrery/c COMPONENT own-engine)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/samples/own-engine DESTINATION share/orrery COMPONENT own-engine
    PATTERN baked EXCLUDE PATTERN "game.e*" EXCLUDE PATTERN .orrery EXCLUDE)
