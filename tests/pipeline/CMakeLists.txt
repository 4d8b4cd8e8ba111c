orrery_test_suite(pipeline formats_merge pipeline_generate pipeline_tin TBB::tbb)
