orrery_test_suite(pipeline TBB::tbb)
