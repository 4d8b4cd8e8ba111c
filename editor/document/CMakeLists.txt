orrery_library(editor_document MOC PUBLIC pipeline_runs Qt6::Gui Qt6::Concurrent)
set(recipe_folder ${PROJECT_SOURCE_DIR}/samples/recipes/levels)
file(GLOB recipes CONFIGURE_DEPENDS ${recipe_folder}/*.yaml)
qt_add_resources(editor_document recipes PREFIX /recipes BASE ${recipe_folder} FILES ${recipes})
