orrery_test_suite(pipeline pipeline_emulator pipeline_generate pipeline_tin TBB::tbb)
