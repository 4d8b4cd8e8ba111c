orrery_library(editor_tools PUBLIC editor_document runtime_gl PRIVATE TBB::tbb)
