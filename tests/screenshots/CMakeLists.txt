# It makes the manual's pictures, and only scripts/screenshots builds it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(orrery-screenshots EXCLUDE_FROM_ALL ${sources} ../editor/editor_driver.cpp)
orrery_compile_sources(orrery-screenshots)
add_dependencies(orrery-screenshots orrery orrery-live orrery-play)
target_link_libraries(orrery-screenshots PRIVATE editor_app test_support)
