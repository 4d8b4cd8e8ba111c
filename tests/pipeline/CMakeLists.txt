orrery_test_suite(pipeline pipeline_generate pipeline_tin TBB::tbb)
